#include "client_stub/sample/view/aim.h"

#include <utility>

namespace ghould::sample {
namespace {

// A pitch has the steps of a yaw.
std::int16_t pitch_of(float rise, float run) {
  return static_cast<std::int16_t>(yaw_from_direction({rise, run}));
}

}  // namespace

std::int16_t shot_pitch(Vec3 eye, Vec2 pointer, std::span<const AimTarget> targets) {
  // A target may have moved this far by the time that the server fires.
  constexpr float kSlack = 0.6F;
  const Vec2 ahead = direction_from_yaw(yaw_from_direction(pointer - plan(eye)));
  std::pair<bool, float> best(true, INFINITY);
  std::int16_t pitch = 0;
  for (const AimTarget& target : targets) {
    const Vec2 offset = plan(target.chest - eye);
    const std::pair rank(target.hidden, glm::distance(plan(target.chest), pointer));
    if (glm::dot(offset, ahead) > 0 &&
        std::abs(leftness(ahead, offset)) <= target.radius + kSlack && rank < best) {
      best = rank;
      pitch = pitch_of(target.chest.y - eye.y, glm::length(offset));
    }
  }
  return pitch;
}

std::int16_t toss_pitch(Vec3 eye, Vec3 goal, float speed) {
  constexpr float kGravity = 9.81F;
  const float run = glm::length(plan(goal - eye));
  const float squared = speed * speed;
  const float spare =
      squared * squared - kGravity * (kGravity * run * run + 2 * (goal.y - eye.y) * squared);
  return spare < 0 ? pitch_of(1, 1) : pitch_of(squared - std::sqrt(spare), kGravity * run);
}

}  // namespace ghould::sample
