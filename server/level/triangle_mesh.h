#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "protocol/geometry.h"

namespace ghould {

constexpr std::uintmax_t kMaxMeshFileBytes = 1 << 30;
constexpr std::size_t kMaxTriangles = 10'000'000;
constexpr std::size_t kMaxVertices = 3 * kMaxTriangles;

// Ends each message that a mesh in the wrong units could cause.
constexpr const char* kUnitsHint =
    "One unit is a metre; for other units set 'scale' in a level file (0.01 for centimetres, "
    "0.03125 for Quake units)";

using TriangleIndices = std::array<std::uint32_t, 3>;
using TriangleCorners = std::array<Vec3, 3>;

struct Bounds {
  Vec3 low{std::numeric_limits<float>::max()};
  Vec3 high{std::numeric_limits<float>::lowest()};

  void include(const TriangleCorners& triangle) {
    for (const Vec3 corner : triangle) {
      low = glm::min(low, corner);
      high = glm::max(high, corner);
    }
  }
  Vec3 size() const { return high - low; }
};

// A level's solid geometry, in world coordinates. Floors are counter-clockwise from above.
struct TriangleMesh {
  std::vector<Vec3> vertices;
  std::vector<TriangleIndices> triangles;

  TriangleCorners corners(const TriangleIndices& triangle) const {
    return {vertices[triangle[0]], vertices[triangle[1]], vertices[triangle[2]]};
  }
  Bounds bounds() const;

  bool operator==(const TriangleMesh&) const = default;
};

// Out of the triangle's front, and as long as twice its area.
inline Vec3 area_normal(const TriangleCorners& triangle) {
  return glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
}

// Throws Error if a mesh of this size would be past the limits.
void check_mesh_size(std::size_t vertices, std::size_t triangles);
// Throws Error unless the mesh has triangles, and every index and coordinate is in range.
void check_mesh(const TriangleMesh& mesh);

}  // namespace ghould
