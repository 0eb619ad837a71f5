#pragma once

#include <algorithm>
#include <list>
#include <string>
#include <thread>
#include <vector>

#include "tests/network/rig.h"
#include "tests/support/level_builder.h"
#include "tests/support/process.h"

namespace ghould {

using Words = std::vector<std::string>;

inline Words serve_with(Words arguments) {
  arguments.insert(arguments.begin(), "serve");
  return arguments;
}

// The real program, and real clients in real time.
struct LiveServer {
  explicit LiveServer(Words arguments, Words environment = {})
      : process(program_path("ghould"), serve_with(std::move(arguments)), std::move(environment)),
        ready(process.wait_for_line("ready on").value_or(process.err())),
        address(address_to_join(ready)) {}

  TestClient& add_client(std::string name = "player") {
    return clients.emplace_back(client::Options{.address = address, .name = std::move(name)});
  }

  [[nodiscard]] bool run_until(const std::function<bool()>& is_so) {
    const auto deadline = std::chrono::steady_clock::now() + Process::kPatience;
    while (!is_so() && std::chrono::steady_clock::now() < deadline) {
      std::ranges::for_each(clients, &TestClient::take_turn);
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return is_so();
  }

  Process process;
  std::string ready;
  std::string address;
  std::list<TestClient> clients;
};

// A ghoul that faces the only place where players start.
inline std::string write_ambush(const TempDir& folder) {
  folder.write("my levels/yard.obj", LevelBuilder().floor({-10, -10}, {10, 10}).obj());
  return folder.write("my levels/ambush.toml", R"(mesh = "yard.obj"
    marker = [{kind = "player_spawn", at = [0, 0, 8]},
              {kind = "monster", type = "ghoul", at = [0, 0, -8]}])");
}

}  // namespace ghould
