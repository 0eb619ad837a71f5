#include "client_stub/sample/view/storeys.h"

#include <algorithm>
#include <vector>

namespace ghould::sample {
namespace {

// Less is a dais, or a landing between two flights.
constexpr float kLowestStorey = 2.4F;
constexpr float kMostUneven = 0.3F;

// The middle of a polygon that is floor, and neither a stair nor a slope.
std::optional<Vec3> middle_if_level(const Polygon& polygon) {
  if (polygon.is_passage()) {
    return std::nullopt;
  }
  const auto corners = std::span(polygon.corners).first(polygon.corner_count);
  const Vec3 middle = polygon.middle();
  const auto is_level = [&](Vec3 corner) { return std::abs(corner.y - middle.y) < kMostUneven; };
  return std::ranges::all_of(corners, is_level) ? std::optional(middle) : std::nullopt;
}

}  // namespace

std::optional<Place> next_storey(const NavMesh& mesh, const Place& from, Climb climb, Vec2 near) {
  const auto height_gained = [&](const Place& place) {
    return (place.position.y - from.position.y) * static_cast<float>(climb);
  };
  std::vector<Place> floors;
  for (PolygonId id = 0; id < mesh.polygons().size(); ++id) {
    const std::optional<Vec3> middle = middle_if_level(mesh.polygon(id));
    if (middle && mesh.polygon(id).island == mesh.island_of(from)) {
      floors.push_back(mesh.place_in(id, plan(*middle)));
    }
  }
  std::erase_if(floors, [&](const Place& place) { return height_gained(place) < kLowestStorey; });
  if (floors.empty()) {
    return std::nullopt;
  }
  const float storey_after =
      height_gained(std::ranges::min(floors, {}, height_gained)) + kLowestStorey;
  return std::ranges::min(floors, {}, [&](const Place& place) {
    return std::pair(height_gained(place) >= storey_after,
                     glm::distance(plan(place.position), near));
  });
}

}  // namespace ghould::sample
