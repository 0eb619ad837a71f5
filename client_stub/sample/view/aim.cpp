#include "client_stub/sample/view/aim.h"

#include <utility>

namespace ghould::sample {
namespace {

// Of length 1, even for no offset.
Vec2 heading_of(Vec2 offset) {
  return direction_from_yaw(yaw_from_direction(offset));
}

}  // namespace

Vec3 shot_aim(Vec3 eye, Vec2 pointer, std::span<const AimTarget> targets) {
  // Figures are drawn larger than life, and the pointer is seldom dead on.
  constexpr float kSlack = 0.6F;
  const Vec2 ahead = heading_of(pointer - plan(eye));
  std::pair<bool, float> best(true, INFINITY);
  Vec3 aim = at_height(ahead, 0);
  for (const AimTarget& target : targets) {
    const Vec2 offset = plan(target.chest - eye);
    const std::pair rank(target.hidden, glm::distance(plan(target.chest), pointer));
    if (glm::dot(offset, ahead) > 0 &&
        std::abs(leftness(ahead, offset)) <= target.radius + kSlack && rank < best) {
      best = rank;
      aim = at_height(ahead * glm::length(offset), target.chest.y - eye.y);
    }
  }
  return aim;
}

Vec3 toss_aim(Vec3 eye, Vec3 goal, float speed) {
  constexpr float kGravity = 9.81F;
  const float run = glm::length(plan(goal - eye));
  const float squared = speed * speed;
  const float spare =
      squared * squared - kGravity * (kGravity * run * run + 2 * (goal.y - eye.y) * squared);
  const Vec2 ahead = heading_of(plan(goal - eye));
  return spare < 0 ? at_height(ahead, 1)
                   : at_height(ahead * kGravity * run, squared - std::sqrt(spare));
}

}  // namespace ghould::sample
