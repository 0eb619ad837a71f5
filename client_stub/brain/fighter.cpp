#include "client_stub/brain/fighter.h"

#include "protocol/nav/surface_walk.h"

namespace ghould::brain {

// The server judges a shot against what the player saw, so there is no need to lead.
Input shoot_at(const EntityState& quarry, const Knowledge& known) {
  // Shares of a body's height.
  constexpr float kEye = 0.95F;
  constexpr float kChest = 0.6F;
  const Vec3 eye = raised(known.place.position, known.catalog.types[kPlayerType].height * kEye);
  Input input;
  input.aim_along(raised(quarry.position, known.type_of(quarry).height * kChest) - eye);
  input.press(Button::shoot);
  return input;
}

Input Fighter::decide(PathFinder& paths, const Knowledge& known) {
  const EntityState* quarry = lookout_.watch(known);
  if (quarry != nullptr && !known.is_in_passage()) {
    return shoot_at(*quarry, known);
  }
  const EntityState* spared = known.find(lookout_.nearest_spared());
  const bool baits = spared != nullptr && !lookout_.any_left();
  if (baits) {
    head_off(*spared, paths, known);
    if (!baiter_.arrived()) {
      return baiter_.steer(paths, known.rules, known.place, Gait::sprint, known.doors);
    }
  }
  return roamer_.steer(paths, known.rules, known.place, known.doors,
                       baits ? Gait::walk : Gait::sprint);
}

void Fighter::head_off(const EntityState& monster, PathFinder& paths, const Knowledge& known) {
  constexpr float kAhead = 3;
  if (known.is_in_passage() || --ticks_to_next_bait_ > 0) {
    return;
  }
  ticks_to_next_bait_ = known.ticks(1);
  const NavMesh& nav = known.nav;
  const std::optional<Place> start = nav.locate(monster.position);
  if (start && nav.island_of(*start) == nav.island_of(known.place)) {
    const Vec2 from = plan(start->position);
    const Walk walk = walk_straight(nav, start->polygon, from,
                                    from + direction_from_yaw(monster.facing) * kAhead);
    baiter_.go_to(paths, known.place, nav.place_in(walk.polygon, walk.end));
  }
}

}  // namespace ghould::brain
