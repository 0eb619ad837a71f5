#pragma once

#include <cstdint>

#include "protocol/geometry.h"

namespace ghould {

// The wedge of directions in which a straight line from `apex` passes a series of openings.
struct Funnel {
  enum class Bend : std::uint8_t { none, left, right };

  Vec2 apex{};
  Vec2 left{};
  Vec2 right{};

  bool inside_left(Vec2 point) const { return leftness(left - apex, point - apex) <= 0; }
  bool inside_right(Vec2 point) const { return leftness(right - apex, point - apex) >= 0; }

  // Which side's corner a line has to bend round to reach any part of the next opening.
  Bend bend_to(Vec2 next_left, Vec2 next_right) const {
    if (!inside_left(next_right) && inside_right(next_right)) {
      return Bend::left;
    }
    if (!inside_right(next_left) && inside_left(next_left)) {
      return Bend::right;
    }
    return Bend::none;
  }
};

}  // namespace ghould
