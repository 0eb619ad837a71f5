#include "client_stub/sample/view/floor_plan.h"

#include <gtest/gtest.h>

#include "tests/client/levels.h"

namespace ghould::sample {
namespace {

Layer layer_seen_from(FloorPlan& floors, Vec3 viewer, Vec3 point) {
  floors.look_from(place_at(floors.mesh(), viewer));
  return floors.layer(place_at(floors.mesh(), point).polygon);
}

TEST(FloorPlan, HidesTheStoreyAboveAndDimsTheOneBelow) {
  const Level level = gallery_level().bake();
  FloorPlan floors(*level.nav);
  const Vec3 below(17, 0, 10);
  const Vec3 above(17, 4, 10);
  EXPECT_EQ(layer_seen_from(floors, below, below), Layer::foreground);
  EXPECT_EQ(layer_seen_from(floors, below, above), Layer::hidden);
  EXPECT_EQ(layer_seen_from(floors, above, above), Layer::foreground);
  EXPECT_EQ(layer_seen_from(floors, above, below), Layer::background);
  EXPECT_EQ(layer_seen_from(floors, below, {11.5F, 0.4F, 12}), Layer::foreground);
  EXPECT_EQ(layer_seen_from(floors, below, {-8, 0, 4}), Layer::background);
}

TEST(FloorPlan, HidesAnUpstairsRoomThatHasNothingUnderIt) {
  const Level level = gallery_level().floor({20, 12}, {32, 20}, 4).bake();
  FloorPlan floors(*level.nav);
  EXPECT_EQ(layer_seen_from(floors, {17, 0, 10}, {31, 4, 16}), Layer::hidden);
  EXPECT_EQ(layer_seen_from(floors, {17, 4, 10}, {31, 4, 16}), Layer::foreground);
}

TEST(FloorPlan, ShowsAHillAsOneStorey) {
  const Level level = LevelBuilder()
                          .floor({-10, -4}, {0, 4})
                          .ramp({0, 0, 0}, {30, 12, 0}, 8)
                          .floor({30, -4}, {40, 4}, 12)
                          .bake();
  FloorPlan floors(*level.nav);
  EXPECT_EQ(layer_seen_from(floors, {-5, 0, 0}, {35, 12, 0}), Layer::foreground);
  EXPECT_EQ(layer_seen_from(floors, {35, 12, 0}, {-5, 0, 0}), Layer::foreground);
}

TEST(FloorPlan, PutsWallsRoundTheFloorAndNoneOnItsSeams) {
  const Level level = LevelBuilder().floor({0, 0}, {90, 70}).bake();
  FloorPlan floors(*level.nav);
  floors.look_from(place_at(*level.nav, {5, 0, 5}));
  const auto tiles = floors.tiles_in({{0, 0}, {90, 70}}, Layer::foreground);
  ASSERT_GT(tiles.size(), 1);
  float length = 0;
  for (const FloorPlan::Tile* tile : tiles) {
    for (const Wall& wall : tile->walls) {
      length += glm::distance(wall.start, wall.end);
    }
  }
  EXPECT_NEAR(length, 316, 3);
}

TEST(FloorPlan, PicksTheViewersOwnStoreyAndNothingOutOfReach) {
  const Level level = gallery_level().bake();
  FloorPlan floors(*level.nav);
  floors.look_from(place_at(*level.nav, {17, 0, 5}));
  EXPECT_NEAR(floors.pick({17, 12}).position.y, 0, 0.3);
  EXPECT_EQ(level.nav->island_of(floors.pick({-8, 4})), level.nav->largest_island());
  floors.look_from(place_at(*level.nav, {17, 4, 5}));
  EXPECT_NEAR(floors.pick({17, 12}).position.y, 4, 0.3);
  EXPECT_EQ(plan(floors.pick({17, 12}).position), Vec2(17, 12));
}

TEST(FloorPlan, MakesNoFloorOfALinkAndPlacesWhatIsInTheAir) {
  const Level level = gallery_level().bake(
      {}, {{.kind = MarkerKind::link, .type = "vent", .at = Vec3(2, 0, 4), .to = Vec3(-6, 0, 4)}});
  FloorPlan floors(*level.nav);
  floors.look_from(place_at(*level.nav, {2, 0, 4}));
  EXPECT_EQ(floors.layer(level.nav->passages().front().polygon), Layer::hidden);
  EXPECT_EQ(floors.layer_at({-2, 0, 4}), Layer::foreground);
  EXPECT_EQ(floors.layer_at({3, 5, 10}), Layer::foreground);
  EXPECT_EQ(floors.layer_at({17, 6, 10}), Layer::hidden);
}

TEST(Convex, CutsASlopeBetweenTwoHeights) {
  const Convex square(
      Polygon{.corner_count = 4, .corners = {{{0, 0, 0}, {0, 0, 4}, {4, 0, 4}, {4, 0, 0}}}});
  const Facet slope{.origin_height = 10, .slope = {0.5F, 0}};
  const Convex step = square.between_heights(slope, 10.5F, 11.5F);
  EXPECT_FLOAT_EQ(step.area(), 8);
  EXPECT_EQ(step.box().low, Vec2(1, 0));
  EXPECT_EQ(step.box().high, Vec2(3, 4));
  EXPECT_TRUE(square.between_heights(slope, 13, 14).corners().empty());
}

}  // namespace
}  // namespace ghould::sample
