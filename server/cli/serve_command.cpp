#include <atomic>
#include <csignal>
#include <memory>
#include <utility>

#include <CLI/CLI.hpp>
#include <spdlog/async.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "protocol/crypto/entropy.h"
#include "protocol/error.h"
#include "protocol/messages/plain_text.h"
#include "server/cli/commands.h"
#include "server/cli/serve_options.h"

namespace ghould {
namespace {

std::atomic<Host*> running_host = nullptr;

void on_stop_signals(void (*handler)(int)) {
  std::signal(SIGINT, handler);
  std::signal(SIGTERM, handler);
}

// Lines are written on a thread of their own, so a reader that stalls cannot hold up the tick.
void start_logging(const std::string& level) {
  std::signal(SIGPIPE, SIG_IGN);
  spdlog::set_default_logger(spdlog::create_async_nb<spdlog::sinks::stderr_sink_mt>("ghould"));
  spdlog::set_pattern("%Y-%m-%d %H:%M:%S.%e %l: %v");
  spdlog::set_level(spdlog::level::from_str(level));
}

std::filesystem::path find_level(const LevelChoice& level) {
  if (!level.is_bundled()) {
    return level;
  }
  const auto folder =
      std::filesystem::read_symlink("/proc/self/exe").parent_path() / "../share/ghould/levels";
  auto bake = (folder / level).concat(".ghl").lexically_normal();
  if (!std::filesystem::exists(bake)) {
    throw Error("'{}' is not a level file's path, and there is no bundled level at {}",
                level.string(), bake.string());
  }
  return bake;
}

std::shared_ptr<const Stage> stage_for(const ServeOptions& options) {
  DataFiles data = bundled_data();
  if (!options.monsters.empty()) {
    data.add(read_monster_folder(options.monsters));
  }
  return load_stage(load_level(find_level(options.level)), options.tick_rate, std::move(data));
}

net::Address address_to_bind(const ServeOptions& options) {
  const auto address =
      net::Address::resolve(options.bind, static_cast<std::uint16_t>(options.port));
  if (!address.is_loopback() && !options.open) {
    throw CLI::ValidationError(fmt::format(
        "{} is not a loopback address, and anyone who can reach it could join; add --open to "
        "allow that",
        options.bind));
  }
  return address;
}

void serve(const ServeOptions& options) {
  // A bake cannot be interrupted, and until it is over there is nobody to tell and nothing to lose.
  on_stop_signals([](int /*signal*/) { std::_Exit(0); });
  const net::Address address = address_to_bind(options);
  const HostSettings settings{
      options.players_per_match, options.max_players,
      options.seed ? static_cast<std::uint64_t>(*options.seed) : net::random_bits() >> 32U,
      options.allow_spectators, options.tell_everything};
  Port port(address, settings);  // fails before a bake, not after
  const auto stage = stage_for(options);
  Host host(std::move(port), {stage}, settings);

  start_logging(options.log_level);
  running_host = &host;
  on_stop_signals([](int /*signal*/) { running_host.load()->stop(); });
  const net::Address bound = host.address();
  const auto reachable = bound.host == 0 ? net::Address::resolve("127.0.0.1", bound.port) : bound;
  spdlog::info("ready on {} with level {}, {} Hz, seed {}; join with: ghoul-client --connect {}",
               bound.text(), net::plain_text(stage->level().name), options.tick_rate, settings.seed,
               reachable.text());
  host.run();
  on_stop_signals(SIG_IGN);
  spdlog::info("stopped");
  spdlog::shutdown();
}

}  // namespace

void add_serve_command(CLI::App& app) {
  const auto options = std::make_shared<ServeOptions>();
  CLI::App* command = app.add_subcommand("serve", "Run a dedicated server");
  options->add_to(*command);
  command->callback([options, command] {
    options->read_config(*command);
    serve(*options);
  });
}

}  // namespace ghould
