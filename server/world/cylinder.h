#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "protocol/geometry.h"

namespace ghould {

// A body, as shots meet it.
struct Cylinder {
  Vec3 foot{};
  float radius = 0;
  float height = 0;

  // How far along the line from `from` (0) to `to` (1) it first touches.
  std::optional<float> first_touch(Vec3 from, Vec3 to) const {
    constexpr float kTiny = 1e-12F;
    const Vec3 start = from - foot;
    const Vec3 along = to - from;
    const float span = std::max(length_squared(plan(along)), kTiny);
    const float nearest = -glm::dot(plan(start), plan(along)) / span;
    const float room = radius * radius - length_squared(plan(start + along * nearest));
    if (room < 0) {
      return std::nullopt;
    }
    const float half_chord = std::sqrt(room / span);
    const float rise = along.y == 0 ? kTiny : along.y;
    const float at_foot = -start.y / rise;
    const float at_top = (height - start.y) / rise;
    const float enters = std::max({0.0F, nearest - half_chord, std::min(at_foot, at_top)});
    const float leaves = std::min({1.0F, nearest + half_chord, std::max(at_foot, at_top)});
    return enters <= leaves ? std::optional(enters) : std::nullopt;
  }
};

}  // namespace ghould
