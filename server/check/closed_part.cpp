#include "server/check/closed_part.h"

namespace ghould {

std::optional<ClosedPart> closed_part(const TriangleMesh& mesh, std::size_t part) {
  constexpr double kLeak = 1e-4;
  constexpr double kSmallestVolume = 0.1;
  Bounds box;
  glm::dvec3 open_side{};
  double surface = 0;
  double volume = 0;
  const auto triangles = mesh.triangles_of(part);
  for (const TriangleIndices& triangle : triangles) {
    const TriangleCorners corners = mesh.corners(triangle);
    const glm::dvec3 normal = area_normal(corners);
    box.include(corners);
    open_side += normal;
    surface += glm::length(normal);
    volume += glm::dot(normal, glm::dvec3(corners[0] - mesh.corners(triangles.front())[0])) / 6;
  }
  if (glm::length(open_side) < kLeak * surface && std::abs(volume) > kSmallestVolume) {
    return ClosedPart{box, volume < 0};
  }
  return std::nullopt;
}

}  // namespace ghould
