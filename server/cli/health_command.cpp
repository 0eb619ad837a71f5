#include <cstdio>
#include <memory>

#include <CLI/CLI.hpp>

#include "protocol/error.h"
#include "server/cli/commands.h"
#include "server/cli/serve_setup.h"
#include "server/ops/admin.h"

namespace ghould {

void add_health_command(CLI::App& app) {
  const auto options = std::make_shared<ServeOptions>();
  CLI::App* command = app.add_subcommand("health", "Ask a running server whether it is healthy");
  options->add_to(*command, "admin_");
  command->callback([options, command] {
    options->read_config(*command);
    if (options->admin_port.value_or(0) == 0) {
      throw Error("give the server's admin port, by --admin-port, GHOULD_ADMIN_PORT or --config");
    }
    check_health(reachable(admin_address(*options)));
    std::puts("healthy");
  });
}

}  // namespace ghould
