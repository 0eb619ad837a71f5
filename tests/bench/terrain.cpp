#include "tests/bench/terrain.h"

#include <glm/ext/matrix_transform.hpp>

#include "tests/scenes/rooms.h"

namespace ghould {

LevelBuilder rolling_ground(float width, float spacing, std::uint64_t seed) {
  Random random(seed);
  const Vec2 shift = Vec2{random.fraction(), random.fraction()} * 100.0F;
  const auto point = [&](int column, int row) {
    const Vec2 at = Vec2(column, row) * spacing;
    const Vec2 swell = glm::sin((at + shift) / 11.0F);
    const Vec2 ripple = glm::sin((at - shift) / 3.7F);
    return at_height(at, 3 * swell.x * swell.y + 0.4F * (ripple.x + ripple.y));
  };
  const auto squares = static_cast<int>(width / spacing);
  LevelBuilder level;
  for (int row = 0; row < squares; ++row) {
    for (int column = 0; column < squares; ++column) {
      level.quad(point(column, row), point(column, row + 1), point(column + 1, row + 1),
                 point(column + 1, row));
    }
  }
  return level;
}

TriangleMesh stacked_rooms(int rooms_per_side, int storeys, std::uint64_t seed) {
  constexpr float kStorey = 3;
  TriangleMesh building;
  for (int storey = 0; storey < storeys; ++storey) {
    LevelBuilder level = rooms({.rooms_per_side = rooms_per_side, .seed = seed + storey});
    level.floor({-4, 0}, {0, 3}).floor({-4, 11}, {0, 14});
    if (storey > 0) {
      level.ramp({-2, -kStorey, 3}, {-2, 0, 11}, 3);
    }
    building.add_copy(level.mesh(),
                      glm::translate(glm::dmat4(1), glm::dvec3(0, double{kStorey} * storey, 0)));
  }
  return building;
}

}  // namespace ghould
