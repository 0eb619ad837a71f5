#pragma once

#include <stdexcept>

#include "tests/support/level_builder.h"

namespace ghould {

// A 20 m square with a wall across most of it, a ramp up to a gallery 4 m above its east side, and
// a separate floor to the west.
inline LevelBuilder gallery_level() {
  LevelBuilder level;
  level.floor({0, 0}, {20, 20})
      .box({6, 0, 0}, {6.4F, 3, 15})
      .floor({14, 0}, {20, 20}, 4)
      .floor({10, 0}, {14, 3}, 4)
      .ramp({11.5F, 0, 13}, {11.5F, 4, 3}, 3)
      .floor({-12, 0}, {-4, 8});
  return level;
}

inline Place place_at(const NavMesh& mesh, Vec3 point) {
  const std::optional<Place> place = mesh.locate(point);
  if (!place) {
    throw std::out_of_range("the test names a point that has no floor");
  }
  return *place;
}

}  // namespace ghould
