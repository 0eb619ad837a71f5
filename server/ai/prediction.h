#pragma once

#include <algorithm>
#include <cmath>

#include "server/world/player.h"

namespace ghould {

// Where something that leaves `origin` on this tick, at `stride` metres a tick, meets a player who
// holds their course. For a player whom it cannot catch, it is where they are.
inline Vec3 predict_meeting(Vec3 origin, float stride, const Player& player) {
  // Players have moved on this tick already, and it has not.
  const Vec3 start = player.place.position - player.last_step;
  const Vec3 offset = start - origin;
  const float surplus = stride * stride - length_squared(player.last_step);
  if (surplus <= 0) {
    return player.place.position;
  }
  // Solves |offset + last_step * ticks| = stride * ticks.
  const float receding = glm::dot(offset, player.last_step);
  const float ticks =
      (receding + std::sqrt(receding * receding + surplus * length_squared(offset))) / surplus;
  return start + player.last_step * ticks;
}

}  // namespace ghould
