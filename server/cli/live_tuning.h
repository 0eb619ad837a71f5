#pragma once

#include <memory>

#include "server/cli/serve_options.h"
#include "server/host/host.h"
#include "server/ops/watcher.h"

namespace ghould {

// Retunes the host's matches whenever the files of --monsters or a level's own data change. Null if
// there is nothing to watch. `host` must outlive it.
std::unique_ptr<Watcher> watch_monsters(const ServeOptions& options, const Stages& stages,
                                        Host& host);

}  // namespace ghould
