#pragma once

#include <cstdint>

#include "tests/support/temp_dir.h"

namespace ghould {

// Writes the inputs that the benchmark `commands` names. Each grows in step with `scale`, and the
// scenarios expect rooms.toml to be baked as rooms.ghl.
void write_workloads(const TempDir& folder, int scale, std::uint64_t seed);

}  // namespace ghould
