#pragma once

#include "server/content/data_files.h"
#include "server/sim/scenario.h"

namespace ghould {

// Reads a scenario and loads its level. Throws Error.
Scenario read_scenario(const TomlTable& file, const DataFiles& data = bundled_data());

// `scenario`, which was read from `file`, with settings laid over it in turn. Its level is not
// baked again. Throws Error.
Scenario with_settings(Scenario scenario, const TomlTable& file,
                       std::span<const TomlTable> settings);

}  // namespace ghould
