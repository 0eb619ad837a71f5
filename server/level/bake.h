#pragma once

#include <cstdint>
#include <vector>

#include "server/level/triangle_mesh.h"

namespace ghould {

// Metres and degrees.
struct BakeSettings {
  float cell_size = 0.1F;
  float cell_height = 0.1F;
  float agent_radius = 0.3F;
  float agent_height = 1.8F;
  float agent_climb = 0.45F;
  float agent_slope = 46;
};

// Finds the walkable floor, on all cores, and returns it as a nav_mesh.fbs buffer. The bytes do not
// depend on the number of cores. Throws Error if there is no floor.
std::vector<std::uint8_t> bake_nav_mesh(const TriangleMesh& geometry, const BakeSettings& settings);

}  // namespace ghould
