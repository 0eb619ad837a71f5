#pragma once

#include <cstdint>

#include "server/cli/serve_options.h"
#include "server/host/host.h"
#include "server/support/log.h"

// What the options mean. These throw CLI::ValidationError for a wrong call, and otherwise Error.
namespace ghould {

net::Address game_address(const ServeOptions& options);
// There must be an admin port.
net::Address admin_address(const ServeOptions& options);
// Where this machine reaches a server that listens on `bound`.
net::Address reachable(net::Address bound);
std::uint16_t agones_port();
HostSettings host_settings(const ServeOptions& options);
Logging start_logging(const ServeOptions& options);
// Loads or bakes every level, which may take long.
Stages load_stages(const ServeOptions& options);

}  // namespace ghould
