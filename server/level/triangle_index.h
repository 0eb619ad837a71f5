#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <glm/ext/vector_uint2_sized.hpp>

#include "server/level/triangle_mesh.h"

namespace ghould {

// A mesh's triangles sorted into squares of the ground plan, for the questions that a bake asks.
class TriangleIndex {
 public:
  // Keeps a reference to `mesh`. Throws Error if its triangles overlap too much to bake.
  explicit TriangleIndex(const TriangleMesh& mesh);

  // Those whose bounds touch the rectangle, in the mesh's order.
  std::vector<TriangleCorners> touching(Vec2 low, Vec2 high) const;
  // The height of the first surface that lies at most `reach` under `point`.
  std::optional<float> surface_under(Vec3 point, float reach) const;
  // Whether the way up and all four ways to the side lead out through the back of a face.
  bool inside_solid(Vec3 point) const;

  struct Crossing {
    float distance = 0;
    bool from_behind = false;
    std::uint32_t triangle = 0;
  };
  // The faces on a line along an axis, nearest first.
  std::vector<Crossing> crossings(Vec3 from, int axis, float signed_reach) const;

 private:
  struct Entry {
    std::uint32_t triangle = 0;
    glm::u16vec2 first_square{};  // of those that its bounds touch
  };

  glm::ivec2 square_at(Vec2 point) const;
  template <typename Visit>
  void for_squares(Vec2 low, Vec2 high, Visit visit) const;
  template <typename Visit>
  void for_touching(Vec2 low, Vec2 high, Visit visit) const;

  const TriangleMesh& mesh_;
  Vec2 origin_{};
  float square_size_ = 0;
  glm::ivec2 squares_{};
  std::vector<std::uint32_t> starts_;  // by square, into entries_
  std::vector<Entry> entries_;
};

}  // namespace ghould
