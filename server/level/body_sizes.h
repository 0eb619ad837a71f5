#pragma once

#include "server/level/level.h"

namespace ghould {

// Bakes a navmesh for bodies of this size, unless the level has it or they fit the players' own.
// Throws Error, and then changes nothing.
void add_body_size(Level& level, BodySize body);

}  // namespace ghould
