#pragma once

#include <optional>

#include "server/level/triangle_mesh.h"

namespace ghould {

// A part of a mesh that encloses some space.
struct ClosedPart {
  Bounds box;
  bool looks_inwards = false;

  // Judged by its box alone.
  bool surrounds(Vec3 point) const { return glm::clamp(point, box.low, box.high) == point; }
};

std::optional<ClosedPart> closed_part(const TriangleMesh& mesh, std::size_t part);

}  // namespace ghould
