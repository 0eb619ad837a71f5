#include "client_stub/brain/fighter.h"

#include "protocol/nav/surface_walk.h"

namespace ghould::brain {

Input Fighter::decide(PathFinder& paths, const Knowledge& known) {
  const EntityState* quarry = lookout_.watch(known);
  if (quarry != nullptr && !known.is_in_passage()) {
    return shoot_at(*quarry, known);
  }
  last_seen_ = {};
  if (const EntityState* spared = known.find(lookout_.nearest_spared());
      spared != nullptr && !lookout_.any_left()) {
    head_off(*spared, paths, known);
    if (!baiter_.arrived()) {
      return baiter_.steer(paths, known.rules, known.place, Gait::sprint, known.doors);
    }
  }
  return roamer_.steer(paths, known.rules, known.place, known.doors,
                       lookout_.any_left() ? Gait::sprint : Gait::walk);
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

Input Fighter::shoot_at(const EntityState& quarry, const Knowledge& known) {
  // Shares of a body's height.
  constexpr float kEye = 0.95F;
  constexpr float kChest = 0.6F;
  // Over a short link, about this many ticks pass between a snapshot and the shot that it prompts.
  constexpr float kTicksAhead = 1;

  if (quarry.id != last_seen_.id) {
    quarry_step_ = {};
  } else if (known.tick != last_seen_at_) {
    quarry_step_ =
        (quarry.position - last_seen_.position) / static_cast<float>(known.tick - last_seen_at_);
  }
  last_seen_ = quarry;
  last_seen_at_ = known.tick;

  const Vec3 eye = raised(known.place.position, known.catalog.types[kPlayerType].height * kEye);
  const Vec3 aim =
      raised(quarry.position + quarry_step_ * kTicksAhead, known.type_of(quarry).height * kChest) -
      eye;
  Input input{
      .facing = yaw_from_direction(plan(aim)),
      .pitch = static_cast<std::int16_t>(yaw_from_direction({aim.y, glm::length(plan(aim))}))};
  input.press(Button::shoot);
  return input;
}

}  // namespace ghould::brain
