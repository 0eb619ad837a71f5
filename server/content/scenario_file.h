#pragma once

#include "server/content/data_files.h"
#include "server/sim/scenario.h"

namespace ghould {

// Reads a scenario and loads its level. Throws Error.
Scenario read_scenario(const TomlTable& file, const DataFiles& data = bundled_data());

}  // namespace ghould
