#include "server/world/steering.h"

#include <algorithm>

#include "server/world/wide_vectors.h"

namespace ghould {
namespace {

// The most that others can push an agent, in strides. On its way it is under 1, so the agent always
// gains ground and no doorway can jam. Round a player it is over 1, so that latecomers queue.
constexpr float kPushOnTheWay = 0.95F;
constexpr float kPushNearBeacon = 1.5F;
constexpr float kSidestep = 0.2F;
constexpr float kTiny = 1e-9F;

inline Vec2 at_most(Vec2 vector, float length) {
  return vector * (length / std::max(length, glm::length(vector)));
}

// Adds a sidestep of `share` times any push from ahead, so that agents pass and do not wrestle.
inline Vec2 with_sidestep(Vec2 push, Vec2 heading, float share) {
  const Vec2 left{heading.y, -heading.x};
  const float against = std::max(0.0F, -glm::dot(push, heading)) * share;
  return push + left * std::copysign(against, glm::dot(push, left));
}

}  // namespace

GHOULD_WIDE_VECTORS void SteeringBatch::solve() {
  for (std::size_t agent = 0; agent < count; ++agent) {
    const float most = stride[agent];
    const float distance = glm::length(to_corner[agent]);
    const Vec2 direction = to_corner[agent] / std::max(distance, kTiny);
    const float room = distance + glm::length(corner_to_beacon[agent]) - keep_distance[agent];
    const float wanted = std::min(std::max(room, -most), most);
    const bool queues = closing_in[agent] != 0;
    const Vec2 shove = at_most(with_sidestep(push[agent], direction, queues ? 0.0F : kSidestep),
                               (queues ? kPushNearBeacon : kPushOnTheWay) * most);
    heading.set(agent, direction);
    step.set(agent, at_most(direction * wanted + shove, most));
    corner_distance[agent] = distance;
    advance[agent] = wanted;
  }
}

}  // namespace ghould
