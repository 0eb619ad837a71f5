#pragma once

#include <string>
#include <vector>

#include "tests/support/process.h"

namespace ghould {

// A real server on a free loopback port. Its level is one small floor, with the players' spawn at
// (0, 0, 2) and some more `markers`: by default a ghoul that stands and looks at the spawn.
class Arena {
 public:
  explicit Arena(
      std::vector<std::string> options = {},
      const std::string& markers = R"({ kind = "monster", type = "ghoul", at = [0, 0, -3] })");

  Process& server() { return server_; }
  // `arguments`, and those that connect to this server.
  std::vector<std::string> with(std::vector<std::string> arguments) const;

 private:
  TempDir files_;
  Process server_;
  std::string address_;
};

}  // namespace ghould
