#include "client_stub/brain/walker.h"

#include <algorithm>

namespace ghould::brain {
namespace {

constexpr float kOnTheSpot = 0.0005F;
// A smaller surprise, such as a correction from the server, matters only if it blocks the way.
constexpr float kMovedAway = 1;
constexpr int kMostTicksBlocked = 8;

}  // namespace

void Walker::go_to(PathFinder& paths, const Place& from, const Place& goal) {
  // No path has more corners than this.
  corners_.reserve(paths.mesh().polygons().size() + 2);
  goal_ = goal;
  ticks_blocked_ = 0;
  plan_from(paths, from);
}

Input Walker::steer(PathFinder& paths, const MovementRules& rules, const Place& now, Gait gait) {
  Input input{.facing = facing_, .gait = gait};
  if (arrived()) {
    return input;
  }
  pass_reached_corners(now);
  // The path may have been partial, so the walk is over only when a fresh one leads nowhere.
  if (at_end_of_path() || ticks_blocked_ > 0 ||
      glm::distance(now.position, expected_) > kMovedAway) {
    plan_from(paths, now);
  }
  if (at_end_of_path() || ticks_blocked_ == kMostTicksBlocked) {
    stop();
    return input;
  }

  // The step onto a corner is cut short, because going past it could lose sight of the next.
  const Vec2 ahead = plan(corners_[next_corner_] - now.position);
  const float stride = rules.stride(gait);
  input.set_move(ahead / stride);
  input.facing = facing_ = yaw_from_direction(ahead);

  expected_ = move_player(paths.mesh(), rules, now, input).position;
  const float distance = glm::length(ahead);
  const float progress = distance - glm::length(plan(corners_[next_corner_] - expected_));
  ticks_blocked_ = progress < std::min(distance, stride) / 2 ? ticks_blocked_ + 1 : 0;
  return input;
}

void Walker::plan_from(PathFinder& paths, const Place& now) {
  paths.find(now, goal_, corners_);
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
