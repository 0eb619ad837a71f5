#include "client_stub/brain/sneak.h"

#include <utility>

namespace ghould::brain {
namespace {

Input stalk(const EntityState& quarry, const Knowledge& known) {
  constexpr float kArmsLength = 1.2F;
  const Vec2 ahead = plan(quarry.position - known.place.position);
  // A walk makes no noise either, and a crouch is too slow to catch up with a patrol.
  Input input{.facing = yaw_from_direction(ahead)};
  if (glm::length(ahead) > kArmsLength + known.type_of(quarry).radius) {
    input.set_move(ahead);
  } else {
    input.gait = Gait::crouch;
    input.press(Button::strike);
  }
  return input;
}

Input toss_past(const EntityState& quarry, const Knowledge& known) {
  constexpr Yaw kAside = 1 << 12;
  constexpr std::int16_t kLob = 1 << 12;
  const Yaw towards = yaw_from_direction(plan(quarry.position - known.place.position));
  Input input{.facing = static_cast<Yaw>(towards + kAside), .gait = Gait::crouch, .pitch = kLob};
  input.press(Button::toss);
  return input;
}

}  // namespace

Input Sneak::decide(PathFinder& paths, const Knowledge& known) {
  constexpr float kSecondsBetweenTosses = 6;
  if (const std::optional<DoorId> door = door_to_shut(known)) {
    Input input{
        .facing = yaw_from_direction(plan(known.nav.doors()[*door].centre - known.place.position))};
    input.press(Button::use);
    return input;
  }
  ticks_to_next_toss_ = std::max(0, ticks_to_next_toss_ - 1);
  if (const EntityState* quarry = lookout_.watch(known);
      quarry != nullptr && !known.is_in_passage()) {
    if (glm::dot(direction_from_yaw(quarry->facing),
                 plan(known.place.position - quarry->position)) < 0) {
      return stalk(*quarry, known);
    }
    if (ticks_to_next_toss_ == 0) {
      ticks_to_next_toss_ = known.ticks(kSecondsBetweenTosses);
      return toss_past(*quarry, known);
    }
  }
  return roamer_.steer(paths, known.rules, known.place, known.doors,
                       lookout_.any_in_range() ? Gait::crouch : Gait::walk);
}

// A door does not shut on someone who is in it, so this waits until the bot is well clear.
std::optional<DoorId> Sneak::door_to_shut(const Knowledge& known) {
  if (const DoorId doorway = known.nav.polygon(known.place.polygon).door; doorway != kNoDoor) {
    door_passed_ = doorway;
    return std::nullopt;
  }
  if (door_passed_ == kNoDoor ||
      known.nav.door_near(known.place, known.rules.use_reach / 2) == door_passed_) {
    return std::nullopt;
  }
  const DoorId door = std::exchange(door_passed_, kNoDoor);
  // Near a passage, the same button would take the bot into that.
  const bool can_shut = !known.doors.is_shut(door) &&
                        known.nav.door_near(known.place, known.rules.use_reach) == door &&
                        known.nav.passage_near(known.place) == nullptr;
  return can_shut ? std::optional(door) : std::nullopt;
}

}  // namespace ghould::brain
