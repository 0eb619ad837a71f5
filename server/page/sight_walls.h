#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "server/level/triangle_mesh.h"

namespace ghould {

// The upright faces that block sight, seen from above. A page cuts its cones short at them.
struct SightWalls {
  static constexpr std::size_t kMost = 30'000;

  // The x and z of each end, and the lowest and highest y, in page units.
  using Face = std::array<std::int32_t, 6>;

  explicit SightWalls(const TriangleMesh& geometry);

  std::vector<Face> faces;
  bool has_left_some_out = false;  // the smallest
};

}  // namespace ghould
