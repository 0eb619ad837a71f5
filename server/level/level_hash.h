#pragma once

#include <cstdint>

#include "server/level/hasher.h"
#include "server/level/level.h"

namespace ghould {

void mix_geometry(Hasher& hasher, const TriangleMesh& geometry);

// Covers all that affects play, and so not the names of the level and its parts, or where its
// markers were written.
std::uint64_t hash_level(const Level& level);

}  // namespace ghould
