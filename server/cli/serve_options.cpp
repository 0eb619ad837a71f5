#include "server/cli/serve_options.h"

#include <algorithm>
#include <limits>
#include <vector>

#include <CLI/CLI.hpp>

#include "protocol/command_line.h"
#include "server/support/toml_table.h"

namespace ghould {
namespace {

struct Bounds {
  std::int64_t low = 0;
  std::int64_t high = 0;
};
using Choices = std::vector<std::string>;

// The one list of options. Each key is a config key, and gives the flag and the variable.
template <typename Visit>
void for_each_option(ServeOptions& options, Visit visit) {
  visit("level", "A mesh, a level file, a bake, or the name of a bundled level", options.level);
  visit("monsters", "A folder of monster types to add to the bundled ones", options.monsters);
  visit("bind", "The IPv4 address to listen on; 0.0.0.0 is every one", options.bind);
  visit("port", "The UDP port; 0 picks a free one", options.port, Bounds{0, 65535});
  visit("players_per_match", "How many players share a match", options.players_per_match,
        Bounds{1, HostSettings::kMostPlayersPerMatch});
  visit("max_players", "How many players the server takes in all", options.max_players,
        Bounds{1, HostSettings::kMostPlayers});
  visit("open", "Allow an address other than loopback, where anyone may join", options.open);
  visit("allow_spectators", "Let anyone watch, and see every monster and its plans",
        options.allow_spectators);
  visit("tell_everything", "Tell players also of what they could not see or hear",
        options.tell_everything);
  visit("seed", "Decides what the monsters do; random if left out", options.seed,
        Bounds{0, std::numeric_limits<std::int64_t>::max()});
  visit("tick_rate", "Ticks a second", options.tick_rate, Bounds{kMinTickRate, kMaxTickRate});
  visit("log_level", "The least that is worth logging", options.log_level,
        Choices{"debug", "info", "warn", "error", "off"});
}

std::string flag_of(std::string key) {
  std::ranges::replace(key, '_', '-');
  return "--" + key;
}

std::string variable_of(std::string key) {
  std::ranges::transform(key, key.begin(),
                         [](unsigned char letter) { return std::toupper(letter); });
  return "GHOULD_" + key;
}

CLI::Validator validator_of(Bounds bounds) {
  return whole_number(bounds.low, bounds.high);
}

CLI::Validator validator_of(const Choices& choices) {
  return CLI::IsMember(choices);
}

template <typename Value>
CLI::Option* add_argument(CLI::App& command, const char* key, const char* help, Value& value) {
  if constexpr (std::is_same_v<Value, bool>) {
    return command.add_flag(flag_of(key), value, help);
  } else if constexpr (std::is_base_of_v<std::filesystem::path, Value>) {
    // CLI11 would read a path as a stream does, and stop at a space.
    const auto assign = [&value](const std::string& text) { value.assign(text); };
    return command.add_option_function<std::string>(flag_of(key), assign, help)
        ->default_str(value.string());
  } else {
    return command.add_option(flag_of(key), value, help)->capture_default_str();
  }
}

void read_key(const TomlTable& file, const char* key, bool& value) {
  value = *file.flag(key);
}

void read_key(const TomlTable& file, const char* key, std::string& value) {
  value = *file.text(key);
}

void read_key(const TomlTable& file, const char* key, std::filesystem::path& value) {
  value = *file.path(key);
}

void read_key(const TomlTable& file, const char* key, LevelChoice& level) {
  level.assign(*file.text(key));
  if (!level.is_bundled()) {
    level.assign(*file.path(key));
  }
}

void read_key(const TomlTable& file, const char* key, std::string& value, const Choices& choices) {
  value = choices[*file.choice(key, choices)];
}

void read_key(const TomlTable& file, const char* key, int& value, Bounds bounds) {
  value = static_cast<int>(*file.integer(key, bounds.low, bounds.high));
}

void read_key(const TomlTable& file, const char* key, std::optional<std::int64_t>& value,
              Bounds bounds) {
  value = file.integer(key, bounds.low, bounds.high);
}

}  // namespace

void ServeOptions::add_to(CLI::App& command) {
  for_each_option(*this, [&](const char* key, const char* help, auto& value, const auto&... rule) {
    CLI::Option* option = add_argument(command, key, help, value);
    (option->transform(validator_of(rule)), ...);
    option->envname(variable_of(key))->take_last();
  });
  command.add_option("--config", config, "A TOML file of these options, with _ in place of -")
      ->envname(variable_of("config"));
}

void ServeOptions::read_config(const CLI::App& command) {
  if (config.empty()) {
    return;
  }
  const TomlTable file = TomlTable::read(config);
  std::vector<std::string_view> keys;
  for_each_option(*this, [&](const char* key, const auto&... /*rest*/) { keys.emplace_back(key); });
  file.allow_only(keys);
  for_each_option(
      *this, [&](const char* key, const char* /*help*/, auto& value, const auto&... rule) {
        if (file.has(key)) {
          auto overridden = value;  // is read only to be checked
          read_key(file, key, command.count(flag_of(key)) > 0 ? overridden : value, rule...);
        }
      });
}

}  // namespace ghould
