#pragma once

#include <glm/mat3x3.hpp>

namespace ghould {

// How a mesh's coordinates become the level's.
struct MeshFrame {
  static constexpr double kLargestScale = 1e4;
  static constexpr double kSmallestScale = 1 / kLargestScale;

  // Z up is Blender's frame, in which (x, y, z) is our (x, z, -y).
  glm::dmat3 turn() const { return z_up ? glm::dmat3(1, 0, 0, 0, 0, -1, 0, 1, 0) : glm::dmat3(1); }

  glm::dvec3 to_level(glm::dvec3 point) const { return (z_up ? turn() * point : point) * scale; }

  double scale = 1;
  bool z_up = false;
};

}  // namespace ghould
