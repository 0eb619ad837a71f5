#include "protocol/movement.h"

#include <DetourNavMeshQuery.h>
#include <glm/gtc/type_ptr.hpp>

#include "protocol/nav/surface_walk.h"
#include "tests/level/level_checks.h"

namespace ghould {
namespace {

// Where a level is put, and how it is turned to the grid.
struct Placement {
  Vec3 offset{};
  float degrees = 0;
};

void PrintTo(const Placement& placement, std::ostream* out) {
  *out << placement.offset.x << "m_" << placement.degrees << "deg";
}

class Movement : public testing::TestWithParam<Placement> {
 protected:
  static Level bake(LevelBuilder builder) {
    return builder.turn(GetParam().degrees).move(GetParam().offset).bake();
  }
  static Vec3 to_world(Vec3 point) { return turned(point, GetParam().degrees) + GetParam().offset; }
  static Vec3 to_local(Vec3 point) {
    return turned(point - GetParam().offset, -GetParam().degrees);
  }
  static Input local_heading(Vec2 direction) {
    return heading(plan(turned(at_height(direction, 0), GetParam().degrees)));
  }
};

float plan_distance(const Place& one, const Place& other) {
  return glm::distance(plan(one.position), plan(other.position));
}

TEST_P(Movement, StaysOnDetoursMeshAndOnItsOwnSideOfWalls) {
  const Level level = bake(obstacle_course());
  const NavMesh& nav = *level.nav;
  dtNavMeshQuery detour;
  detour.init(&nav.detour(), 64);
  Random random(1);
  for (int walk = 0; walk < 600; ++walk) {
    MovementRules rules = kTestRules;
    rules.tick_rate = walk % 2 == 0 ? 30 : 10;
    Place place = nav.random_place(nav.largest_island(), random);
    const Input input =
        heading(direction_from_degrees(random_between(random, 0, 360)), Gait::sprint);
    for (int tick = 0; tick < 100; ++tick) {
      const Place next = move_player(nav, rules, place, input);
      Vec3 nearest{};
      detour.closestPointOnPoly(nav.polygon(next.polygon).detour_ref, glm::value_ptr(next.position),
                                glm::value_ptr(nearest), nullptr);
      ASSERT_LT(glm::distance(plan(nearest), plan(next.position)), 0.02);
      ASSERT_NEAR(nearest.y, next.position.y, 0.05);
      ASSERT_LT(plan_distance(place, next), rules.stride(input.gait) + 0.01);
      ASSERT_NEAR(next.position.y, place.position.y, 0.9);
      const Vec3 before = to_local(place.position);
      const Vec3 after = to_local(next.position);
      if ((before.x < 10) != (after.x < 10)) {
        ASSERT_NEAR((before.z + after.z) / 2, 7.5, 0.5) << "through the wall";
      }
      place = next;
    }
  }
}

TEST_P(Movement, KeepsFullSpeedAcrossTileSeams) {
  const Level level = bake(LevelBuilder().floor({0, 0}, {60, 60}));
  ASSERT_GT(level.nav->polygons().size(), 3);
  Random random(2);
  for (int walk = 0; walk < 40; ++walk) {
    const Vec2 direction = direction_from_degrees(walk < 8 ? 45.0F * static_cast<float>(walk)
                                                           : random_between(random, 0, 360));
    Place place = place_at(*level.nav, to_world(at_height(Vec2(30) - direction * 28.0F, 0)));
    for (int tick = 0; tick < 550; ++tick) {
      const Place next = move_player(*level.nav, kTestRules, place, local_heading(direction));
      ASSERT_NEAR(plan_distance(place, next), 0.1, 0.001);
      place = next;
    }
  }
}

TEST_P(Movement, SlidesTheWholeLengthOfAWall) {
  const Level level = bake(obstacle_course());
  // So many angles that steps end at every small distance from a corner.
  for (int angle = 0; angle < 200; ++angle) {
    const float push = 0.02F + static_cast<float>(angle) / 100;
    for (const float way : {1.0F, -1.0F}) {
      Place place = place_at(*level.nav, to_world({35 - way * 23, 0, 16}));
      const float step = 0.1F / glm::length(Vec2(way, push));
      for (int tick = 0; static_cast<float>(tick) * step < 46; ++tick) {
        place = move_player(*level.nav, kTestRules, place, local_heading({way, push}));
      }
      EXPECT_NEAR(to_local(place.position).x, 35 + way * 23, 1) << push;
    }
  }
}

TEST_P(Movement, IsNeverCaughtAtACorner) {
  const Level level = bake(obstacle_course());
  const NavMesh& nav = *level.nav;
  // From each corner, into each polygon that meets there, starting in any other that does.
  for (const Link& link : nav.links()) {
    for (const Vec2 corner : {link.left, link.right}) {
      const Polygon& next = nav.polygon(link.to);
      Vec2 middle{};
      for (const Vec3 point : std::span(next.corners).first(next.corner_count)) {
        middle += (plan(point) - corner) / static_cast<float>(next.corner_count);
      }
      const Walk walk = slide(nav, nav.link(link.reverse).to, corner, corner + middle);
      ASSERT_LT(glm::distance(walk.end, corner + middle), 0.01);
    }
  }
}

TEST_P(Movement, ComesToRestInTheCornerOfARoom) {
  const Level level = bake(LevelBuilder().floor({0, 0}, {6, 6}));
  Place place = place_at(*level.nav, to_world({3, 0, 2}));
  for (int tick = 0; tick < 200; ++tick) {
    place = move_player(*level.nav, kTestRules, place, local_heading({1, 1}));
  }
  EXPECT_LT(glm::distance(to_local(place.position), Vec3(5.6F, 0, 5.6F)), 0.3);
  const Place later = move_player(*level.nav, kTestRules, place, local_heading({1, 1}));
  EXPECT_LT(plan_distance(place, later), 0.005);
}

TEST_P(Movement, GoesNoFasterThanItsGaitWhateverTheInput) {
  const Level level = bake(LevelBuilder().floor({0, 0}, {6, 6}));
  const Place start = place_at(*level.nav, to_world({3, 0, 3}));
  const auto speed = [&](Input input) {
    return plan_distance(start, move_player(*level.nav, kTestRules, start, input)) * 30;
  };
  EXPECT_NEAR(speed({-32768, -32768, 0, Gait::walk}), 3, 0.02);
  EXPECT_NEAR(speed({32767, 32767, 0, Gait::sprint}), 5.5, 0.02);
  EXPECT_NEAR(speed({0, 32767, 0, Gait::crouch}), 1.5, 0.02);
  EXPECT_NEAR(speed({16384, 0, 0, Gait::walk}), 1.5, 0.02);
  EXPECT_EQ(speed({}), 0);
}

INSTANTIATE_TEST_SUITE_P(Anywhere, Movement,
                         testing::Values(Placement{}, Placement{Vec3(0), 31},
                                         Placement{{5000, 20, -5000}, 0},
                                         Placement{{-5000, -20, 5000}, 58}));

}  // namespace
}  // namespace ghould
