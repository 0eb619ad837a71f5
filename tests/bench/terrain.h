#pragma once

#include <cstdint>

#include "tests/support/level_builder.h"

namespace ghould {

// A square of rolling ground, with a vertex every `spacing` metres.
LevelBuilder rolling_ground(float width, float spacing, std::uint64_t seed);
// Squares of rooms, each over the one before, with a ramp outside from each to the next.
TriangleMesh stacked_rooms(int rooms_per_side, int storeys, std::uint64_t seed);

}  // namespace ghould
