#include "client_stub/sample/view/sight.h"

#include <algorithm>

#include "protocol/nav/surface_walk.h"

namespace ghould::sample {

float ray_reach(const NavMesh& mesh, const DoorStates& doors, const Place& from, Vec2 direction,
                float range, float into_wall) {
  const Vec2 origin = plan(from.position);
  const Walk walk = walk_straight(mesh, from.polygon, origin, origin + direction * range, doors);
  float reach = std::min(range, glm::distance(origin, walk.end) + mesh.agent_radius() + into_wall);
  if (walk.door != kNoDoor) {
    const Door& door = mesh.doors()[walk.door];
    const float to_leaf =
        glm::dot(plan(door.centre) - origin, door.facing) / glm::dot(direction, door.facing);
    reach = to_leaf > 0 ? std::min(reach, to_leaf) : reach;
  }
  return reach;
}

std::vector<Vec2> cone_rim(const NavMesh& mesh, const DoorStates& doors, const Place& from,
                           const Cone& cone) {
  constexpr int kHalfRays = 60;
  std::vector<Vec2> rim;
  for (int ray = -kHalfRays; ray <= kHalfRays; ++ray) {
    const float aside = std::min(cone.degrees, 360.0F) / 2 * static_cast<float>(ray) / kHalfRays;
    const Vec2 direction = direction_from_degrees(degrees_from_yaw(cone.facing) + aside);
    rim.push_back(plan(from.position) +
                  direction * ray_reach(mesh, doors, from, direction, cone.range));
  }
  return rim;
}

}  // namespace ghould::sample
