#pragma once

#include <string>

#include "tests/support/level_builder.h"
#include "tests/support/process.h"

namespace ghould {

// The real server, on a level where no two coordinates are alike. Players start at (3, 1, 5). A
// ghoul at (-2, 1, -4) faces them, and an open door stands apart at (7, 1, -6).
struct YardServer {
  explicit YardServer(const std::string& seats = "4", const std::string& mode = "survival")
      : process(program_path("ghould"), {"serve", "--port", "0", "--max-players", seats, "--mode",
                                         mode, "--level", write_level(folder)}),
        ready(process.wait_for_line("ready on").value_or(process.err())),
        address(address_to_join(ready)) {}

  static std::string write_level(const TempDir& folder) {
    folder.write("yard.obj", LevelBuilder().floor({-9, -9}, {9, 9}, 1).obj());
    return folder.write("yard.toml", R"(mesh = "yard.obj"
      rules.modes.escape = {full_team = 1, countdown = 0}
      marker = [{kind = "player_spawn", at = [3, 1, 5]},
                {kind = "monster", type = "ghoul", at = [-2, 1, -4], facing = 30},
                {kind = "door", at = [7, 1, -6], facing = 90, width = 1.5, open = true}])");
  }

  TempDir folder;
  Process process;
  std::string ready;
  std::string address;
};

}  // namespace ghould
