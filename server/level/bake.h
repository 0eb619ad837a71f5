#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "server/level/bake_settings.h"
#include "server/level/marker.h"
#include "server/level/triangle_mesh.h"

namespace ghould {

// Finds the walkable floor, on all cores, and returns it as a nav_mesh.fbs buffer. The bytes do not
// depend on the number of cores. Throws Error if there is no floor, or the level is past a limit,
// and MarkerError for a door or link that does not fit.
std::vector<std::uint8_t> bake_nav_mesh(const TriangleMesh& geometry, const BakeSettings& settings,
                                        std::span<const Marker> markers = {});

}  // namespace ghould
