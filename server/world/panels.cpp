#include "server/world/panels.h"

#include <algorithm>
#include <optional>

namespace ghould {
namespace {

Panel panel_at(const TriangleCorners& triangle, std::size_t corner, float most_sum) {
  const Vec3 side_u = triangle[(corner + 1) % 3] - triangle[corner];
  const Vec3 side_v = triangle[(corner + 2) % 3] - triangle[corner];
  const Vec3 normal = glm::cross(side_u, side_v);
  const Vec3 inverse = normal / length_squared(normal);
  return {triangle[corner], glm::cross(side_v, inverse), glm::cross(inverse, side_u), normal,
          most_sum};
}

std::optional<Panel> parallelogram_of(const TriangleCorners& first, const TriangleCorners& second) {
  constexpr float kSlack = 0.002F;
  const auto is_in_second = [&](Vec3 point) {
    return std::ranges::any_of(
        second, [&](Vec3 corner) { return length_squared(corner - point) < kSlack * kSlack; });
  };
  for (std::size_t corner = 0; corner < first.size(); ++corner) {
    const Vec3 next = first[(corner + 1) % 3];
    const Vec3 last = first[(corner + 2) % 3];
    if (is_in_second(next) && is_in_second(last) && is_in_second(next - first[corner] + last)) {
      return panel_at(first, corner, 2);
    }
  }
  return std::nullopt;
}

}  // namespace

// Exporters write the two halves of a quad one after the other.
std::vector<PanelId> Panels::add(const TriangleMesh& mesh, bool are_doors) {
  constexpr float kLeastTriangleArea = 0.1F;
  const std::size_t count = mesh.triangles.size();
  std::vector<PanelId> ids(count, kNoPanel);
  for (std::size_t index = 0; index < count; ++index) {
    const TriangleCorners triangle = mesh.corners(mesh.triangles[index]);
    if (glm::length(area_normal(triangle)) < 2 * kLeastTriangleArea) {
      continue;
    }
    const auto whole = index + 1 < count
                           ? parallelogram_of(triangle, mesh.corners(mesh.triangles[index + 1]))
                           : std::nullopt;
    const PanelId id = ids[index] = static_cast<PanelId>(panels_.size());
    panels_.push_back(whole.value_or(panel_at(triangle, 0, 1)));
    panels_.back().door = are_doors ? static_cast<DoorId>(index / 2) : kNoDoor;
    if (whole) {
      ids[++index] = id;
    }
  }
  return ids;
}

}  // namespace ghould
