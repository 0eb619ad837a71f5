#include "client_stub/brain/walker.h"

#include <algorithm>
#include <bit>

#include "protocol/nav/surface_walk.h"

namespace ghould::brain {
namespace {

constexpr float kOnTheSpot = 0.0005F;
// A smaller surprise, such as a correction from the server, matters only if it blocks the way.
constexpr float kMovedAway = 1;
constexpr int kMostTicksBlocked = 8;
constexpr int kMostUnansweredUses = 8;

// The shut door that a step towards `target` would meet, or kNoDoor.
DoorId door_ahead(const NavMesh& mesh, const Place& now, Vec3 target, float stride,
                  const DoorStates& doors) {
  const Vec2 ahead = plan(target - now.position);
  const Vec2 step = ahead * std::min(1.0F, stride / glm::length(ahead));
  return slide(mesh, now.polygon, plan(now.position), plan(now.position) + step, doors).door;
}

// Whether `use` would work this door, rather than another or a passage.
bool can_use(DoorId door, const NavMesh& mesh, const MovementRules& rules, const Place& now) {
  return mesh.door_near(now, rules.use_reach) == door && mesh.passage_near(now) == nullptr;
}

}  // namespace

void Walker::go_to(PathFinder& paths, const Place& from, const Place& goal) {
  // No path has more corners than this.
  corners_.reserve(paths.mesh().polygons().size() + 2);
  goal_ = goal;
  ticks_blocked_ = 0;
  unanswered_uses_ = 0;
  plan_from(paths, from);
}

Input Walker::steer(PathFinder& paths, const MovementRules& rules, const Place& now, Gait gait,
                    const DoorStates& doors) {
  const NavMesh& mesh = paths.mesh();
  Input input{.facing = facing_, .gait = gait};
  ticks_until_use_ = std::max(0, ticks_until_use_ - 1);
  if (arrived() || rules.stride(gait) == 0) {
    return input;
  }
  if (mesh.polygon(now.polygon).is_passage()) {
    next_corner_ = corners_.size();
    return input;
  }
  pass_reached_corners(now);
  // The path may have been partial, so the walk is over only when a fresh one leads nowhere.
  if (at_end_of_path() || ticks_blocked_ > 0 ||
      glm::distance(now.position, expected_) > kMovedAway) {
    plan_from(paths, now);
  }
  if (at_end_of_path() && passage_ != nullptr && mesh.passage_near(now) == passage_) {
    input.press(Button::use);
    input.facing = facing_ = yaw_from_direction(plan(passage_->end.position - now.position));
    return input;
  }
  if (at_end_of_path() || ticks_blocked_ == kMostTicksBlocked ||
      (unanswered_uses_ == kMostUnansweredUses && ticks_until_use_ == 0)) {
    stop();
    return input;
  }

  const Vec3 corner = corners_[next_corner_];
  const DoorId door = door_ahead(mesh, now, corner, rules.stride(gait), doors);
  if (door == kNoDoor) {
    unanswered_uses_ = 0;
    step_towards(corner, mesh, rules, now, doors, input);
  } else if (can_use(door, mesh, rules, now)) {
    ask_door_to_open(rules, now, input);
  } else {
    step_towards(mesh.doors()[door].centre, mesh, rules, now, doors, input);
  }
  return input;
}

void Walker::step_towards(Vec3 target, const NavMesh& mesh, const MovementRules& rules,
                          const Place& now, const DoorStates& doors, Input& input) {
  // The step onto a corner is cut short, because going past it could lose sight of the next.
  const Vec2 ahead = plan(target - now.position);
  const float stride = rules.stride(input.gait);
  input.set_move(ahead / stride);
  input.facing = facing_ = yaw_from_direction(ahead);

  expected_ = move_player(mesh, rules, now, input, doors).position;
  const float distance = glm::length(ahead);
  const float progress = distance - glm::length(plan(target - expected_));
  ticks_blocked_ = progress < std::min(distance, stride) / 2 ? ticks_blocked_ + 1 : 0;
}

// The answer comes over a network, and a second press would shut the door again. The wait varies,
// or two players who undid each other's press would do so for ever.
void Walker::ask_door_to_open(const MovementRules& rules, const Place& now, Input& input) {
  ticks_blocked_ = 0;
  if (ticks_until_use_ > 0) {
    return;
  }
  input.press(Button::use);
  Random random(std::bit_cast<std::uint64_t>(plan(now.position)) + ++unanswered_uses_);
  const int half_second = rules.tick_rate / 2 + 1;
  ticks_until_use_ = half_second + static_cast<int>(random.below(half_second));
}

void Walker::plan_from(PathFinder& paths, const Place& now) {
  passage_ = paths.find_leg(now, goal_, corners_);
  // Detour moves the start inside its polygon, and walking back to that would never end.
  next_corner_ = 1;
  expected_ = now.position;
  pass_reached_corners(now);
}

void Walker::pass_reached_corners(const Place& now) {
  while (!at_end_of_path() &&
         glm::length(plan(corners_[next_corner_] - now.position)) < kOnTheSpot) {
    ++next_corner_;
  }
}

}  // namespace ghould::brain
