#pragma once

#include <cstdint>
#include <vector>

#include "server/level/bake_settings.h"
#include "server/level/triangle_mesh.h"

namespace ghould {

// Finds the walkable floor, on all cores, and returns it as a nav_mesh.fbs buffer. The bytes do not
// depend on the number of cores. Throws Error if there is no floor, or the level is past a limit.
std::vector<std::uint8_t> bake_nav_mesh(const TriangleMesh& geometry, const BakeSettings& settings);

}  // namespace ghould
