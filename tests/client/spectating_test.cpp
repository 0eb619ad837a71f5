#include <gtest/gtest.h>

#include "client_stub/sample/view/cast.h"
#include "client_stub/sample/view/sight.h"
#include "client_stub/sample/view/storeys.h"
#include "tests/client/levels.h"

namespace ghould::sample {
namespace {

TEST(Cone, SpansItsAngleAndStopsAtWallsAndShutDoors) {
  const Level level = gallery_level().bake(
      {}, {{.kind = MarkerKind::door, .at = Vec3(6.2F, 0, 17.5F), .facing = 90, .width = 5}});
  const NavMesh& mesh = *level.nav;
  DoorStates doors(mesh);
  const auto rim_from = [&](Vec3 eye, float degrees, float range) {
    return cone_rim(mesh, doors, place_at(mesh, eye), {yaw_from_direction({1, 0}), degrees, range});
  };
  const std::vector<Vec2> clear = rim_from({2, 0, 7}, 60, 2);
  EXPECT_NEAR(clear.front().y, 8, 0.01);
  EXPECT_NEAR(clear.back().y, 6, 0.01);
  for (const Vec2 end : rim_from({2, 0, 7}, 60, 30)) {
    EXPECT_NEAR(end.x, 6, 0.25);
  }
  for (const Vec2 end : rim_from({3, 0, 17.5F}, 10, 6)) {
    EXPECT_LT(end.x, 6.21);
  }
  doors.set_shut(0, false);
  for (const Vec2 end : rim_from({3, 0, 17.5F}, 10, 6)) {
    EXPECT_NEAR(end.x, 9, 0.05);
  }
}

TEST(Storeys, GoUpAndDownPastTheRampAndNoFurther) {
  const Level level = gallery_level().bake();
  const NavMesh& mesh = *level.nav;
  const Place ground = place_at(mesh, {3, 0, 3});
  EXPECT_FALSE(next_storey(mesh, ground, Climb::down, {3, 3}));
  const Place gallery = next_storey(mesh, ground, Climb::up, {11.5F, 8}).value_or(ground);
  EXPECT_NEAR(gallery.position.y, 4, 0.3);
  EXPECT_FALSE(next_storey(mesh, gallery, Climb::up, {3, 3}));
  const Place below = next_storey(mesh, gallery, Climb::down, {-8, 4}).value_or(gallery);
  EXPECT_NEAR(below.position.y, 0, 0.3);
  EXPECT_GT(below.position.x, 0) << "the floor to the west cannot be walked to";
}

TEST(Following, GoesRoundThePlayersAndThenTheLivingMonsters) {
  const Catalog catalog{
      .types = {{.role = Role::player}, {.role = Role::monster}, {.role = Role::camera}}};
  const std::array<client::Drawn, 5> entities{{{{.id = 1, .type = 2, .health = 1}},
                                               {{.id = 2, .type = 1, .health = 9}},
                                               {{.id = 3, .type = 1, .health = 0}},
                                               {{.id = 4, .type = 1, .health = 9}},
                                               {{.id = 5, .type = 0, .health = 0}}}};
  const auto after = [&](EntityId id, Turn turn) {
    return character_after({.entities = entities}, catalog, id, turn);
  };
  EXPECT_EQ(after(kNoEntity, Turn::next), 5U);
  EXPECT_EQ(after(5, Turn::next), 2U);
  EXPECT_EQ(after(2, Turn::next), 4U);
  EXPECT_EQ(after(4, Turn::next), 5U);
  EXPECT_EQ(after(5, Turn::previous), 4U);
  EXPECT_EQ(after(3, Turn::next), 4U) << "one that dies while followed keeps its turn";
  EXPECT_EQ(character_after({}, catalog, 2, Turn::next), kNoEntity);
}

}  // namespace
}  // namespace ghould::sample
