#include "server/level/door_leaves.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "server/level/blame.h"

namespace ghould {
namespace {

constexpr float kFurthestJamb = 4.05F;

// The part of a convex shape where `sign * point[axis]` is at most `limit`.
std::vector<Vec3> clipped(const std::vector<Vec3>& shape, int axis, float sign, float limit) {
  std::vector<Vec3> kept;
  for (std::size_t corner = 0; corner < shape.size(); ++corner) {
    const Vec3 start = shape[corner];
    const Vec3 end = shape[(corner + 1) % shape.size()];
    const float start_over = sign * start[axis] - limit;
    const float end_over = sign * end[axis] - limit;
    if (start_over <= 0) {
      kept.push_back(start);
    }
    if ((start_over <= 0) != (end_over <= 0)) {
      kept.push_back(glm::mix(start, end, start_over / (start_over - end_over)));
    }
  }
  return kept;
}

// How far along `sideways` the first obstacle is, in a slab that reaches `depth` to the front and
// back of the leaf. A ray would miss a wall with no thickness, which lies in the leaf's own plane.
std::optional<float> find_jamb(const Door& door, Vec2 sideways, float depth,
                               const TriangleIndex& geometry, const BakeSettings& settings) {
  const Vec2 near_end = plan(door.centre);
  const Vec2 far_end = near_end + sideways * kFurthestJamb;
  const Vec3 low{0, settings.agent_climb + settings.cell_height, -depth};
  const Vec3 high{kFurthestJamb, settings.agent_height - settings.cell_height, depth};
  std::optional<float> nearest;
  for (const TriangleCorners& triangle : geometry.touching(glm::min(near_end, far_end) - depth,
                                                           glm::max(near_end, far_end) + depth)) {
    std::vector<Vec3> shape;
    for (const Vec3 corner : triangle) {
      const Vec3 offset = corner - door.centre;
      shape.emplace_back(glm::dot(plan(offset), sideways), offset.y,
                         glm::dot(plan(offset), door.facing));
    }
    for (int axis = 0; axis < 3; ++axis) {
      shape = clipped(clipped(shape, axis, 1, high[axis]), axis, -1, -low[axis]);
    }
    for (const Vec3 corner : shape) {
      nearest = std::min(nearest.value_or(corner.x), corner.x);
    }
  }
  return nearest;
}

}  // namespace

Door fit_door(const Marker& marker, const TriangleIndex& geometry, const BakeSettings& settings) {
  constexpr float kFurthestFloor = 3;
  // The second finds a wall that the marker stands a little in front of.
  constexpr std::array kSlabDepths{0.05F, 0.3F};
  const Vec3 at = *marker.at;
  const auto floor = geometry.surface_under(raised(at, settings.agent_climb + settings.cell_height),
                                            settings.agent_climb + kFurthestFloor);
  Door door{.centre = at_height(plan(at), floor.value_or(at.y)),
            .facing = direction_from_degrees(marker.facing),
            .width = marker.width.value_or(0),
            .height = marker.height,
            .starts_open = marker.open};
  if (marker.width) {
    return door;
  }
  const Vec2 leftwards{door.facing.y, -door.facing.x};
  for (const float depth : kSlabDepths) {
    const auto left = find_jamb(door, leftwards, depth, geometry, settings);
    const auto right = find_jamb(door, -leftwards, depth, geometry, settings);
    if (left && right) {
      door.width = std::max(0.0F, *left + *right);
      door.centre += at_height(leftwards * (*left - *right) / 2.0F, 0);
      return door;
    }
  }
  throw MarkerError(
      "{}: the door does not have a wall within {:.0f} m on each side. Check that 'at' is in the "
      "doorway and that 'facing' is the way through it, or give it a 'width'",
      marker.origin, kFurthestJamb);
}

}  // namespace ghould
