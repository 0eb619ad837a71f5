#pragma once

#include "ghould/basics.h"
#include "protocol/error.h"
#include "protocol/geometry.h"
#include "protocol/nav/detour_tiles.h"

// Between a game's values and the simulation's.
namespace ghould {

inline game::Point point_of(Vec3 vector) {
  return {vector.x, vector.y, vector.z};
}

// These two throw Error for what a game cannot have meant.
inline Vec3 vector_of(game::Point point) {
  const Vec3 vector{point.x, point.y, point.z};
  if (!(glm::length(vector) <= 2 * kMaxCoordinate)) {
    throw Error("[{:g}, {:g}, {:g}] is not a point that a level could hold", point.x, point.y,
                point.z);
  }
  return vector;
}

template <typename Number>
Number within(Number value, double low, double high, std::string_view what) {
  if (!(value >= low && value <= high)) {
    throw Error("{} must be from {:g} to {:g}, and is {}", what, low, high, value);
  }
  return value;
}

}  // namespace ghould
