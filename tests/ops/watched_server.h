#pragma once

#include <sstream>
#include <string>

#include <gmock/gmock.h>
#include <httplib.h>
#include <nlohmann/json.hpp>

#include "protocol/crypto/token.h"
#include "tests/network/live_server.h"

namespace ghould {

using client::Status;
using testing::HasSubstr;
using testing::Not;

// A status of 0 is no answer.
inline httplib::Response http_get(const std::string& address, const std::string& path) {
  httplib::Client client("http://" + address);
  client.set_read_timeout(Process::kPatience);
  const httplib::Result result = client.Get(path);
  httplib::Response none;
  none.status = 0;
  return result ? *result : none;
}

inline std::string mint(const net::KeyRing& keys, const std::string& server = "") {
  const net::WallTime now = net::wall_time();
  return net::mint_token(
      keys,
      {.issued = now, .expires = now + std::chrono::hours(1), .player = "ann", .server = server});
}

// A level whose bake outlasts any test.
inline std::string write_vast_level(const TempDir& folder) {
  return folder.write("vast.obj", LevelBuilder().floor({0, 0}, {1500, 1500}).obj());
}

// The real program, with its admin port.
struct WatchedServer : LiveServer {
  explicit WatchedServer(Words arguments = {}, Words environment = {})
      : LiveServer(on_free_ports(std::move(arguments)), std::move(environment)),
        fields(nlohmann::json::parse(ready).at("fields")),
        admin(fields.at("admin_address")) {}

  static Words on_free_ports(Words arguments) {
    arguments.insert(arguments.begin(), {"--port", "0", "--admin-port", "0"});
    return arguments;
  }

  // Runs until the newcomer is playing or has been refused.
  TestClient& join(client::Options options = {}) {
    options.address = address;
    TestClient& player = clients.emplace_back(std::move(options));
    EXPECT_TRUE(run_until([&] { return player.is(Status::playing) || player.is(Status::ended); }));
    return player;
  }

  [[nodiscard]] bool comes_to_show(const std::string& path, const std::string& text) {
    return run_until([&] { return http_get(admin, path).body.find(text) != std::string::npos; });
  }

  // Every line must be JSON.
  std::vector<nlohmann::json> logged(std::string_view event) const {
    std::vector<nlohmann::json> found;
    std::istringstream lines(process.err());
    for (std::string line; std::getline(lines, line) && !lines.eof();) {
      if (auto entry = nlohmann::json::parse(line); entry.at("event") == event) {
        found.push_back(std::move(entry));
      }
    }
    return found;
  }

  nlohmann::json fields;  // of the ready line
  std::string admin;
};

}  // namespace ghould
