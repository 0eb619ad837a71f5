#include "server/page/sight_walls.h"

#include <optional>

#include "server/page/chronicle.h"

namespace ghould {
namespace {

std::optional<SightWalls::Face> upright_face(const TriangleCorners& corners) {
  constexpr float kMostLean = 0.35F;  // the sine of 20 degrees
  const Vec3 normal = area_normal(corners);
  if (std::abs(normal.y) >= kMostLean * glm::length(normal)) {
    return std::nullopt;
  }
  const Vec2 along{normal.z, -normal.x};
  const auto [first, last] =
      std::ranges::minmax(corners, {}, [&](Vec3 corner) { return glm::dot(plan(corner), along); });
  const auto [low, high] = std::ranges::minmax(corners, {}, [](Vec3 corner) { return corner.y; });
  return SightWalls::Face{page_units(first.x), page_units(first.z), page_units(last.x),
                          page_units(last.z),  page_units(low.y),   page_units(high.y)};
}

float area_of_face(const SightWalls::Face& face) {
  const auto [x1, z1, x2, z2, low, high] = face;
  return glm::length(Vec2(x2 - x1, z2 - z1)) * static_cast<float>(high - low);
}

}  // namespace

SightWalls::SightWalls(const TriangleMesh& geometry) {
  for (std::size_t part = 0; part < geometry.parts.size(); ++part) {
    const Blocks blocks = geometry.parts[part].blocks;
    if (blocks != Blocks::both && blocks != Blocks::sight) {
      continue;
    }
    for (const TriangleIndices& triangle : geometry.triangles_of(part)) {
      if (const auto face = upright_face(geometry.corners(triangle))) {
        faces.push_back(*face);
      }
    }
  }
  // The two halves of a wall give the same face.
  std::ranges::sort(faces);
  faces.erase(std::unique(faces.begin(), faces.end()), faces.end());
  if (faces.size() > kMost) {
    std::ranges::nth_element(faces, faces.begin() + kMost, std::greater(), area_of_face);
    faces.resize(kMost);
    has_left_some_out = true;
  }
}

}  // namespace ghould
