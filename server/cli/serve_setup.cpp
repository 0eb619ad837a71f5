#include "server/cli/serve_setup.h"

#include <algorithm>
#include <utility>

#include <CLI/CLI.hpp>

#include "protocol/command_line.h"
#include "protocol/crypto/entropy.h"
#include "protocol/messages/plain_text.h"
#include "server/cli/monsters_option.h"
#include "server/level/long_bake.h"
#include "server/ops/agones.h"

namespace ghould {

net::Address game_address(const ServeOptions& options) {
  const bool has_key = !options.key_file.empty();
  if (options.open && has_key) {
    throw CLI::ValidationError(
        "--open lets anyone join and --key-file does not; set only one of them, whether by flag, "
        "variable or config file");
  }
  const auto address =
      net::Address::resolve(options.bind, static_cast<std::uint16_t>(options.port));
  if (!address.is_loopback() && !options.open && !has_key) {
    throw CLI::ValidationError(fmt::format(
        "{} is not a loopback address, and anyone who can reach it could join; add --open to "
        "allow that, or --key-file to admit only players with a token",
        options.bind));
  }
  return address;
}

net::Address admin_address(const ServeOptions& options) {
  return net::Address::resolve(options.admin_bind,
                               static_cast<std::uint16_t>(options.admin_port.value()));
}

net::Address reachable(net::Address bound) {
  return bound.host == 0 ? net::Address::loopback(bound.port) : bound;
}

std::uint16_t agones_port() {
  const char* variable = std::getenv(kAgonesPortVariable);
  if (variable == nullptr) {
    return Agones::kDefaultPort;
  }
  if (const std::string problem = whole_number(1, 65535)(variable); !problem.empty()) {
    throw CLI::ValidationError(kAgonesPortVariable, problem);
  }
  return static_cast<std::uint16_t>(std::stoi(variable));
}

HostSettings host_settings(const ServeOptions& options) {
  if (!net::is_name_or_empty(options.server_id)) {
    throw CLI::ValidationError("--server-id", fmt::format("must be {}", net::kNameRule));
  }
  HostSettings settings;
  settings.players_per_match = options.players_per_match;
  settings.max_players = options.max_players;
  settings.seed =
      options.seed ? static_cast<std::uint64_t>(*options.seed) : net::random_bits() >> 32U;
  settings.allow_spectators = options.allow_spectators;
  settings.tell_everything = options.tell_everything;
  settings.threads = options.threads;
  settings.max_matches = options.max_matches;
  settings.max_handshakes = options.max_handshakes;
  settings.match_budget = std::chrono::milliseconds(options.match_budget_ms);
  settings.drain_time = std::chrono::seconds(options.drain_seconds);
  settings.server_id = options.server_id;
  if (!options.key_file.empty()) {
    settings.keys = net::KeyRing::read(options.key_file);
  }
  return settings;
}

Logging start_logging(const ServeOptions& options) {
  long_bake_aids().report = [](std::string_view news) {
    log_event(LogLevel::info, "baking", news);
  };
  const auto least = std::ranges::find(kLogLevelNames, options.log_level) - kLogLevelNames.begin();
  return {static_cast<LogLevel>(least),
          options.log_format == "text" ? LogFormat::text : LogFormat::json};
}

Stages load_stages(const ServeOptions& options) {
  const DataFiles data = bundled_data_with(options.monsters);
  // Every bake comes first, since a Stage's Embree device holds oneTBB to one thread.
  std::vector<Level> levels(options.levels.size());
  std::ranges::transform(options.levels, levels.begin(), load_level);
  Stages stages(levels.size());
  std::ranges::transform(levels, stages.begin(), [&](Level& level) {
    std::ranges::copy(choice_of_mode(options.mode), std::back_inserter(level.data));
    return load_stage(std::move(level), options.tick_rate, data);
  });
  return stages;
}

}  // namespace ghould
