#include "server/world/panels.h"

#include <algorithm>
#include <optional>

#include "server/world/lanes.h"

namespace ghould {
namespace {

constexpr auto kBitOfLine = [] {
  std::array<Sheaf::Lines, Sheaf::kMostLines> bits{};
  for (std::size_t line = 0; line < bits.size(); ++line) {
    bits[line] = Sheaf::Lines{1} << line;
  }
  return bits;
}();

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

GHOULD_WIDE_VECTORS void Sheaf::shorten(float metres) {
  const std::size_t end = lanes();
#pragma omp simd simdlen(8)
  for (std::size_t line = 0; line < end; ++line) {
    const float x = to_[0][line] - from_[0][line];
    const float y = to_[1][line] - from_[1][line];
    const float z = to_[2][line] - from_[2][line];
    const float length = std::sqrt(x * x + y * y + z * z);
    const float cut = metres / (length > metres ? length : metres);
    to_[0][line] -= x * cut;
    to_[1][line] -= y * cut;
    to_[2][line] -= z * cut;
  }
}

GHOULD_WIDE_VECTORS Sheaf::Lines Sheaf::lines_through(const Panel& panel) const {
  const std::size_t end = lanes();
  Lines through = 0;
#pragma omp simd simdlen(8) reduction(| : through)
  for (std::size_t line = 0; line < end; ++line) {
    const float x = from_[0][line] - panel.corner.x;
    const float y = from_[1][line] - panel.corner.y;
    const float z = from_[2][line] - panel.corner.z;
    const float dx = to_[0][line] - from_[0][line];
    const float dy = to_[1][line] - from_[1][line];
    const float dz = to_[2][line] - from_[2][line];
    const auto dot = [](const Vec3& axis, float a, float b, float c) {
      return axis.x * a + axis.y * b + axis.z * c;
    };
    const float share = -dot(panel.normal, x, y, z) / dot(panel.normal, dx, dy, dz);
    const float u = dot(panel.to_u, x + dx * share, y + dy * share, z + dz * share);
    const float v = dot(panel.to_v, x + dx * share, y + dy * share, z + dz * share);
    const bool hits =
        share > 0 && share < 1 && u >= 0 && u <= 1 && v >= 0 && v <= 1 && u + v <= panel.most_sum;
    through |= kBitOfLine[line] * static_cast<Lines>(hits);
  }
  return through & all();
}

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
