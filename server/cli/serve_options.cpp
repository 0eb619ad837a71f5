#include "server/cli/serve_options.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <vector>

#include <CLI/CLI.hpp>

#include "protocol/command_line.h"
#include "protocol/error.h"
#include "server/content/registry.h"
#include "server/level/installation.h"
#include "server/support/log.h"
#include "server/support/spelling.h"
#include "server/support/toml_table.h"

namespace ghould {
namespace {

struct Bounds {
  std::int64_t low = 0;
  std::int64_t high = 0;
};
using Choices = std::vector<std::string>;
using Levels = std::vector<std::filesystem::path>;

// The one list of options. Each key is a config key, and gives the flag and the variable.
template <typename Visit>
void for_each_option(ServeOptions& options, Visit visit) {
  constexpr Bounds kPorts{0, 65535};
  constexpr std::int64_t kDaySeconds = 86'400;
  visit("level", "A mesh, a level file, a bake, or a bundled level's name; may be repeated",
        options.levels);
  visit("monsters", "A folder of monster types to add to the bundled ones", options.monsters);
  visit("mode", "The rules of the game", options.mode, Choices(keys_of(registry().modes)));
  visit("record", "A folder in which to record each match", options.record);
  visit("record_budget_mb", "The most that the recordings in that folder may take",
        options.record_budget_mb, Bounds{1, std::numeric_limits<int>::max()});
  visit("record_rotate", "At the budget, delete the oldest recordings, and do not stop recording",
        options.record_rotate);
  visit("bind", "The IPv4 address to listen on; 0.0.0.0 is every one", options.bind);
  visit("port", "The UDP port; 0 picks a free one", options.port, kPorts);
  visit("open", "Allow an address other than loopback, where anyone may join", options.open);
  visit("key_file", "Admit only players with a token made from this key", options.key_file);
  visit("server_id", "What a token must name to work on this server", options.server_id);
  visit("threads", "How many threads run the matches", options.threads,
        Bounds{1, HostSettings::kMostThreads});
  visit("players_per_match", "How many players share a match", options.players_per_match,
        Bounds{1, HostSettings::kMostPlayersPerMatch});
  visit("max_players", "How many players the server takes in all", options.max_players,
        Bounds{1, HostSettings::kMostPlayers});
  visit("max_matches", "How many matches may run at once", options.max_matches,
        Bounds{1, HostSettings::kMostPlayers});
  visit("max_handshakes", "How many clients may be joining at once", options.max_handshakes,
        Bounds{1, HostSettings::kMostPlayers});
  visit("match_budget_ms", "What one match may take of a tick; 0 is the time between ticks",
        options.match_budget_ms, Bounds{0, 60'000});
  visit("drain_seconds", "How long matches may go on after SIGTERM", options.drain_seconds,
        Bounds{0, std::numeric_limits<std::uint16_t>::max()});
  visit("allow_spectators", "Let anyone watch, and see every monster and its plans",
        options.allow_spectators);
  visit("tell_everything", "Tell players also of what they could not see or hear",
        options.tell_everything);
  visit("seed", "Decides what the monsters do; random if left out", options.seed,
        Bounds{0, std::numeric_limits<std::int64_t>::max()});
  visit("tick_rate", "Ticks a second", options.tick_rate, Bounds{kMinTickRate, kMaxTickRate});
  visit("admin_port", "The TCP port for /healthz, /readyz and /metrics; none if left out",
        options.admin_port, kPorts);
  visit("admin_bind", "The IPv4 address of the admin port", options.admin_bind);
  visit("agones", "Report to an Agones sidecar; on if AGONES_SDK_HTTP_PORT is set", options.agones);
  visit("agones_idle_seconds", "How long an empty server stays Allocated",
        options.agones_idle_seconds, Bounds{1, kDaySeconds});
  visit("log_level", "The least that is worth logging", options.log_level,
        Choices(kLogLevelNames.begin(), kLogLevelNames.end()));
  visit("log_format", "json, unless stderr is a terminal", options.log_format,
        Choices{"json", "text"});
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
  } else if constexpr (std::is_same_v<Value, std::filesystem::path>) {
    // CLI11 would read a path as a stream does, and stop at a space.
    const auto assign = [&value](const std::string& text) { value.assign(text); };
    return command.add_option_function<std::string>(flag_of(key), assign, help)
        ->default_str(value.string());
  } else {
    return command.add_option(flag_of(key), value, help)->capture_default_str();
  }
}

// The variable is split by hand, because a flag's path may hold a ':'.
CLI::Option* add_argument(CLI::App& command, const char* key, const char* help, Levels& levels) {
  const auto assign = [&levels, key](const std::vector<std::string>& names) {
    const char* variable = std::getenv(variable_of(key).c_str());
    const bool is_variable = variable != nullptr && names == std::vector<std::string>{variable};
    levels.clear();
    for (const std::string& name : is_variable ? CLI::detail::split(variable, ':') : names) {
      levels.emplace_back(name);
    }
  };
  return command.add_option_function<std::vector<std::string>>(flag_of(key), assign, help)
      ->allow_extra_args(false)
      ->default_str(levels.front().string());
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

void read_key(const TomlTable& file, const char* key, Levels& levels) {
  levels.clear();
  for (const std::string& name : file.texts(key)) {
    levels.push_back(level_named_in(file, key, name));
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

void check_range(const char* key, std::optional<std::int64_t> value, Bounds bounds) {
  if (value && (*value < bounds.low || *value > bounds.high)) {
    throw Error("{} must be from {} to {}, and is {}", key, bounds.low, bounds.high, *value);
  }
}

// What reads a name refuses one that it does not know, and suggests the nearest.
void check_range(const char* /*key*/, const std::string& /*value*/, const Choices& /*choices*/) {}

}  // namespace

void ServeOptions::check() {
  if (levels.empty()) {
    throw Error("there must be at least one level");
  }
  for_each_option(*this,
                  []([[maybe_unused]] const char* key, const char* /*help*/, const auto& value,
                     const auto&... rule) { (check_range(key, value, rule), ...); });
}

void ServeOptions::add_to(CLI::App& command, std::string_view prefix) {
  for_each_option(*this, [&](const char* key, const char* help, auto& value, const auto&... rule) {
    if (!std::string_view(key).starts_with(prefix)) {
      return;
    }
    CLI::Option* option = add_argument(command, key, help, value);
    (option->transform(validator_of(rule)), ...);
    option->envname(variable_of(key))
        ->multi_option_policy(std::is_same_v<decltype(value), Levels&>
                                  ? CLI::MultiOptionPolicy::TakeAll
                                  : CLI::MultiOptionPolicy::TakeLast);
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
          const CLI::Option* option = command.get_option_no_throw(flag_of(key));
          read_key(file, key, option != nullptr && *option ? overridden : value, rule...);
        }
      });
}

}  // namespace ghould
