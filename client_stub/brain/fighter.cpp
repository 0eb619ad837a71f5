#include "client_stub/brain/fighter.h"

namespace ghould::brain {

Input Fighter::decide(PathFinder& paths, const Knowledge& known) {
  const EntityState* quarry = lookout_.watch(known);
  if (quarry != nullptr && !known.is_in_passage()) {
    return shoot_at(*quarry, known);
  }
  last_seen_ = {};
  return roamer_.steer(paths, known.rules, known.place, known.doors,
                       lookout_.any_left() ? Gait::sprint : Gait::walk);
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
