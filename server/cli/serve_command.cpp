#include <csignal>
#include <memory>
#include <optional>
#include <utility>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "server/cli/commands.h"
#include "server/cli/serve_setup.h"
#include "server/cli/serve_signals.h"
#include "server/cli/service.h"
#include "server/ops/admin.h"
#include "server/ops/agones.h"
#include "server/ops/http_port.h"

namespace ghould {
namespace {

void log_ready(net::Address game, const std::optional<HttpPort>& admin, const Stages& stages,
               const HostSettings& settings, int tick_rate) {
  std::string levels;
  for (const auto& stage : stages) {
    levels += (levels.empty() ? "" : " and ") + stage->level().name;
  }
  const std::string admin_text = admin ? admin->address().text() : "";
  log_event(LogLevel::info, "ready",
            fmt::format("ready on {} with level {}, {} Hz, seed {}; {}join with: ghoul-client {}"
                        "--connect {}",
                        game.text(), levels, tick_rate, settings.seed,
                        admin ? fmt::format("admin on {}; ", admin_text) : "",
                        settings.keys ? "--token TOKEN " : "", reachable(game).text()),
            {{"address", game.text()},
             {"admin_address", admin_text},
             {"server_id", settings.server_id},
             {"threads", std::int64_t{settings.threads}},
             {"seed", settings.seed},
             {"version", std::string_view(GHOULD_VERSION)}});
}

void serve(const ServeOptions& options) {
  exit_on_signals();
  const net::Address address = game_address(options);
  HostSettings settings = host_settings(options);
  const Logging logging = start_logging(options);

  // Ports come before the bake, so that they fail early and health is reported throughout.
  Port port(address, settings);
  VitalsBoard board;
  std::optional<HttpPort> admin;
  if (options.admin_port) {
    admin.emplace(admin_address(options), admin_pages(board));
  }
  Surroundings surroundings{.board = &board};
  std::optional<Agones> agones;
  if (options.agones) {
    agones.emplace(agones_port(), std::chrono::seconds(options.agones_idle_seconds), board);
    surroundings.may_admit = [&agones] { return agones->may_admit(); };
  }

  std::signal(SIGXFSZ, SIG_IGN);  // a limit on file size then fails a write, as a full disk does
  Service service(options, std::move(port), settings, surroundings, [&](HostSettings& settled) {
    if (agones && settings.keys && settings.server_id.empty()) {
      settled.server_id = settings.server_id = agones->await_name();
    }
  });
  Host& host = service.host();
  const HostSignals signals(host);

  log_ready(host.address(), admin, service.stages(), settings, options.tick_rate);
  host.run();
  if (agones) {
    agones->shut_down();
  }
  log_event(LogLevel::info, "stopped", "stopped");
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
