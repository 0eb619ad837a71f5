#include "client_stub/sample/view/use_prompt.h"

#include <algorithm>

#include "protocol/nav/surface_walk.h"

namespace ghould::sample {
namespace {

std::string_view passage_prompt(const Passage& passage) {
  constexpr float kLeastClimb = 1;
  const float rise = passage.end.position.y - passage.start.position.y;
  return rise > kLeastClimb ? "go up" : rise < -kLeastClimb ? "go down" : "go through";
}

}  // namespace

bool is_at_hand(const NavMesh& mesh, const MovementRules& rules, const Place& place, Vec3 thing) {
  constexpr float kSameStorey = 2.5F;
  return mesh.passage_near(place) == nullptr &&
         std::abs(thing.y - place.position.y) <= kSameStorey &&
         glm::length(plan(thing - place.position)) < rules.use_reach;
}

// In the server's order: a link, then a door, then an alarm.
std::string_view use_prompt(const NavMesh& mesh, const MovementRules& rules,
                            const DoorStates& doors, const Place& place,
                            std::span<const Vec3> alarms) {
  if (mesh.polygon(place.polygon).is_passage()) {
    return {};
  }
  if (const Passage* passage = mesh.passage_near(place)) {
    return passage_prompt(*passage);
  }
  if (const auto door = mesh.door_near(place, rules.use_reach)) {
    return doors.is_shut(*door) ? "open the door" : "shut the door";
  }
  const auto in_reach = [&](Vec3 alarm) {
    return glm::distance(alarm, place.position) < rules.use_reach &&
           glm::distance(walk_straight(mesh, place.polygon, plan(place.position), plan(alarm)).end,
                         plan(alarm)) <= mesh.agent_radius();
  };
  return std::ranges::any_of(alarms, in_reach) ? "sound the alarm" : "";
}

}  // namespace ghould::sample
