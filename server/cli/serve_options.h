#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "protocol/net/address.h"
#include "server/cli/commands.h"
#include "server/content/load_stage.h"
#include "server/host/host.h"

namespace ghould {

// A file's path, or else the name of a bundled level.
struct LevelChoice : std::filesystem::path {
  // Every level file has a folder or an extension.
  bool is_bundled() const { return !has_parent_path() && !has_extension(); }
};

struct ServeOptions {
  // Adds a flag and a GHOULD_* variable for each option.
  void add_to(CLI::App& command);
  // After parsing, fills in from the config file what no flag or variable has set. Throws Error.
  void read_config(const CLI::App& command);

  LevelChoice level{"manor"};
  std::filesystem::path monsters;
  std::string bind = "127.0.0.1";
  int port = net::kDefaultPort;
  int players_per_match = HostSettings().players_per_match;
  int max_players = HostSettings().max_players;
  bool open = false;
  bool allow_spectators = false;
  bool tell_everything = false;
  std::optional<std::int64_t> seed;
  int tick_rate = kDefaultTickRate;
  std::string log_level = "info";
  std::string config;
};

}  // namespace ghould
