// The part of NavMesh that knows about body sizes.

#include <algorithm>
#include <numbers>

#include "protocol/nav/nav_mesh.h"
#include "protocol/nav/surface_walk.h"

namespace ghould {

NavMesh NavMesh::with_size(Bytes larger_size) const {
  std::vector<Bytes> larger;
  for (const Sheet& sheet : std::span(sheets_).subspan(1)) {
    larger.push_back(sheet.bytes);
  }
  larger.push_back(std::move(larger_size));
  return NavMesh(sheets_.front().bytes, std::move(larger));
}

BodySize NavMesh::at_least_a_player(BodySize body) const {
  constexpr float kUnnoticed = 0.01F;
  const auto larger = [](float own, float players) {
    return own > players + kUnnoticed ? own : players;
  };
  return {larger(body.radius, size(kPlayerSize).radius),
          larger(body.height, size(kPlayerSize).height)};
}

SizeId NavMesh::size_nearest(BodySize body) const {
  const BodySize wanted = at_least_a_player(body);
  const auto misfit = [&](const Sheet& sheet) {
    return std::abs(sheet.size.radius - wanted.radius) +
           std::abs(sheet.size.height - wanted.height);
  };
  return static_cast<SizeId>(std::ranges::min_element(sheets_, {}, misfit) - sheets_.begin());
}

Place NavMesh::settle(SizeId size, const Place& place, const DoorStates& doors) const {
  const Place beside = for_size(size, place, doors);
  return size_of(beside) == size ? beside : nearest_for(size, beside.position);
}

Place NavMesh::for_other_size(SizeId wanted, const Place& place, const DoorStates& doors) const {
  // Outlines are a cell or two from where they should be.
  constexpr float kOutlineError = 0.3F;
  constexpr float kSameFloor = 1;
  Place start = footing(place);
  start = size_of(start) == kPlayerSize ? start : nearest_for(kPlayerSize, start.position);
  if (wanted == kPlayerSize) {
    return start;
  }
  // As far as the two floors are apart in the corner of a room.
  float least =
      (size(wanted).radius - agent_radius()) * std::numbers::sqrt2_v<float> + kOutlineError;
  const auto walks_to = [&](Vec3 point) {
    const Walk walk = walk_straight(*this, start.polygon, plan(start.position), plan(point), doors);
    return glm::distance(walk.end, plan(point)) < kOutlineError / 2 &&
           std::abs(place_in(walk.polygon, walk.end).position.y - point.y) < kSameFloor;
  };
  Place best = start;
  const auto consider = [&](PolygonId id) {
    const Place near = nearest_in(id, start.position);
    if (const float gap = glm::length(plan(near.position - start.position));
        gap < least && !doors.is_shut(polygon(id).door) && walks_to(near.position)) {
      least = gap;
      best = near;
    }
  };
  for_polygons_near(wanted, start.position, raised(Vec3(least), kSameFloor), std::ref(consider));
  return best;
}

}  // namespace ghould
