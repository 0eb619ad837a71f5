#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "protocol/geometry.h"

namespace ghould {

// A level's solid geometry, in world coordinates. Floors are counter-clockwise from above.
struct TriangleMesh {
  std::vector<Vec3> vertices;
  std::vector<std::array<std::uint32_t, 3>> triangles;
};

}  // namespace ghould
