#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <unistd.h>

#include "protocol/net/address.h"
#include "server/cli/commands.h"
#include "server/content/load_stage.h"
#include "server/host/host_settings.h"
#include "server/ops/cores.h"

namespace ghould {

constexpr const char* kAgonesPortVariable = "AGONES_SDK_HTTP_PORT";

struct ServeOptions {
  // Adds a flag and a GHOULD_* variable for each option whose key starts with `prefix`.
  void add_to(CLI::App& command, std::string_view prefix = "");
  // After parsing, fills in from the config file what no flag or variable has set. Throws Error.
  void read_config(const CLI::App& command);
  // For options that were set in neither of those ways. Throws Error for one out of its range.
  void check();

  std::vector<std::filesystem::path> levels{"manor"};
  std::filesystem::path monsters;
  std::string mode;  // empty for the level's, or else the program's
  std::filesystem::path record;
  int record_budget_mb = 1024;
  bool record_rotate = false;
  std::string bind = "127.0.0.1";
  int port = net::kDefaultPort;
  bool open = false;
  std::filesystem::path key_file;
  std::string server_id;
  int threads = std::min(usable_cores(), HostSettings::kMostThreads);
  int players_per_match = HostSettings().players_per_match;
  int max_players = HostSettings().max_players;
  int max_matches = HostSettings().max_matches;
  int max_handshakes = HostSettings().max_handshakes;
  int match_budget_ms = static_cast<int>(HostSettings().match_budget.count());
  int drain_seconds = static_cast<int>(HostSettings().drain_time.count());
  bool allow_spectators = false;
  bool tell_everything = false;
  std::optional<std::int64_t> seed;
  int tick_rate = kDefaultTickRate;
  std::optional<std::int64_t> admin_port;
  std::string admin_bind = "127.0.0.1";
  bool agones = std::getenv(kAgonesPortVariable) != nullptr;
  int agones_idle_seconds = 90;  // longer than a token usually lives
  std::string log_level = "info";
  std::string log_format = isatty(STDERR_FILENO) != 0 ? "text" : "json";
  std::string config;
};

}  // namespace ghould
