#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <glm/mat4x4.hpp>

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

// What stops walking also stops shots and thrown things. Bake files store these numbers.
enum class Blocks : std::uint8_t { both, walking, sight, nothing };

// A run of a mesh's triangles that its author knows by one name. It ends where the next begins.
struct Part {
  std::string name;  // need not be unique
  Blocks blocks = Blocks::both;
  std::uint32_t first_triangle = 0;

  bool blocks_walking() const { return blocks == Blocks::both || blocks == Blocks::walking; }

  bool operator==(const Part&) const = default;
};

// `parts` are those of a mesh, and `triangle` is an index into its triangles.
const Part& part_holding(std::span<const Part> parts, std::size_t triangle);

// A level's geometry, in world coordinates. Floors are counter-clockwise from above.
struct TriangleMesh {
  std::vector<Vec3> vertices;
  std::vector<TriangleIndices> triangles;
  std::vector<Part> parts{Part{}};  // in order, from triangle 0

  TriangleCorners corners(const TriangleIndices& triangle) const {
    return {vertices[triangle[0]], vertices[triangle[1]], vertices[triangle[2]]};
  }
  Bounds bounds() const;

  // The triangles that are added from now on make up this part.
  void begin_part(std::string_view name, Blocks blocks = Blocks::both);
  // Adds to the last part. Throws Error if the mesh would be too large.
  void add_copy(const TriangleMesh& other, const glm::dmat4& transform);
  std::span<const TriangleIndices> triangles_of(std::size_t part) const;
  // The wanted parts, with just the vertices that they use.
  TriangleMesh only(const std::function<bool(const Part&)>& wanted) const;

  bool operator==(const TriangleMesh&) const = default;
};

// Out of the triangle's front, and as long as twice its area.
inline Vec3 area_normal(const TriangleCorners& triangle) {
  return glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
}

// Throws Error if a mesh of this size would be past the limits.
void check_mesh_size(std::size_t vertices, std::size_t triangles);
// Throws Error unless the mesh has triangles, and every index, part and coordinate is in range.
void check_mesh(const TriangleMesh& mesh);

}  // namespace ghould
