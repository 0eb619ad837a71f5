#pragma once

#include <filesystem>
#include <memory>

#include "server/host/host.h"
#include "server/ops/watcher.h"

namespace ghould {

// Retunes the host's matches whenever the files in `monsters`, which may be empty, or a level's
// own data change. Null if there is nothing to watch. `host` must outlive it.
std::unique_ptr<Watcher> watch_monsters(const std::filesystem::path& monsters, const Stages& stages,
                                        Host& host);

}  // namespace ghould
