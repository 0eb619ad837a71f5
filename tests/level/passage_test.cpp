#include "protocol/nav/surface_walk.h"
#include "tests/level/level_checks.h"

namespace ghould {
namespace {

// A ledge at 3 m, over the ground.
Level ledge_with(const std::vector<Marker>& markers) {
  return LevelBuilder().floor({0, 0}, {20, 10}).floor({0, 0}, {8, 10}, 3).bake({}, markers);
}

TEST(Passages, TakeDirectionsAndSpeedFromTheirTypeUnlessTold) {
  const auto speeds = [](const Marker& link) {
    const Level level = ledge_with({link});
    std::vector<float> found;
    std::ranges::transform(level.nav->passages(), std::back_inserter(found), &Passage::speed);
    return found;
  };
  EXPECT_THAT(speeds(link_marker("", {7, 3, 5}, {9, 0, 5})), testing::ElementsAre(3, 3));
  EXPECT_THAT(speeds(link_marker("ladder", {7, 3, 5}, {7, 0, 5})), testing::ElementsAre(1.5, 1.5));
  Marker drop = link_marker("drop", {7, 3, 5}, {9, 0, 5});
  EXPECT_THAT(speeds(drop), testing::ElementsAre(8));
  drop.one_way = false;
  drop.speed = 2;
  EXPECT_THAT(speeds(drop), testing::ElementsAre(2, 2));
}

TEST(Passages, JoinIslandsAndForbidTheWayBack) {
  const Level level = ledge_with({link_marker("drop", {8, 3, 5}, {9, 0, 5})});
  const NavMesh& nav = *level.nav;
  EXPECT_EQ(nav.island_count(), 1);
  EXPECT_EQ(nav.room_count(), 3);
  const Passage& drop = nav.passages()[0];
  const Polygon& polygon = nav.polygon(drop.polygon);
  ASSERT_EQ(polygon.first_link, polygon.end_link);
  ASSERT_EQ(polygon.end_any_link, polygon.end_link + 2);
  for (LinkId id = polygon.end_link; id < polygon.end_any_link; ++id) {
    const Link& out = nav.link(id);
    const bool at_start = out.to == drop.start.polygon;
    EXPECT_TRUE(out.joins_passage);
    EXPECT_EQ(out.left, plan((at_start ? drop.start : drop.end).position));
    EXPECT_EQ(out.forbidden, at_start);
    EXPECT_EQ(nav.link(out.reverse).forbidden, !at_start);
    EXPECT_GE(out.reverse, nav.polygon(out.to).end_link);
    EXPECT_LT(out.reverse, nav.polygon(out.to).end_any_link);
  }
  const Vec3 midway = (drop.start.position + drop.end.position) / 2.0F;
  EXPECT_NE(place_at(nav, midway).polygon, drop.polygon);
  EXPECT_NE(nav.nearest_on_island(0, midway).polygon, drop.polygon);

  PathFinder finder(nav);
  std::vector<Vec3> corners;
  const Place above = place_at(nav, {2, 3, 2});
  const Place below = place_at(nav, {15, 0, 2});
  EXPECT_EQ(finder.find(above, below, corners), PathStatus::ok);
  EXPECT_THAT(corners, testing::ElementsAre(above.position, drop.start.position, drop.end.position,
                                            below.position));
  EXPECT_EQ(finder.find({midway, drop.polygon}, below, corners), PathStatus::ok);
  EXPECT_THAT(corners, testing::ElementsAre(midway, drop.end.position, below.position));
  EXPECT_EQ(finder.find(below, above, corners), PathStatus::partial);
  EXPECT_LT(glm::distance(corners.back(), Vec3(2, 0, 2)), 0.01);
}

TEST(Passages, CarryOnlyAPlayerWhoUsesThemAndAtTheirOwnSpeed) {
  const Level level = ledge_with({link_marker("ladder", {11, 0, 5}, {7, 3, 5})});
  const NavMesh& nav = *level.nav;
  const Passage& up = nav.passages()[0];
  Input use;
  use.press(Button::use);
  const Place too_far = place_at(nav, {11.9F, 0, 5});
  EXPECT_EQ(move_player(nav, kTestRules, too_far, use), too_far);
  EXPECT_EQ(nav.room_of(move_player(nav, kTestRules, up.start, heading({-1, 0}))),
            nav.room_of(up.start));

  Place place = move_player(nav, kTestRules, up.start, use);
  int ticks = 0;
  for (; place.polygon == up.polygon && ticks < 1000; ++ticks) {
    ASSERT_NEAR(place.position.z, 5, 0.001);
    place = move_player(nav, kTestRules, place, heading({1, 1}, Gait::sprint));
  }
  EXPECT_EQ(place, up.end);
  EXPECT_NEAR(ticks, 5 / 1.5 * 30, 1);
}

TEST(Passages, CannotBeEnteredThroughAWall) {
  const Level level = LevelBuilder()
                          .floor({0, 0}, {10, 10})
                          .box({5, 0, 0}, {5.01F, 3, 10})
                          .bake({}, {link_marker("drop", {4.9F, 0, 5}, {1, 0, 1})});
  const Place behind = place_at(*level.nav, {5.1F, 0, 5});
  ASSERT_LT(glm::distance(behind.position, level.nav->passages()[0].start.position), 0.8);
  EXPECT_EQ(level.nav->passage_near(behind), nullptr);
}

TEST(Passages, OfTwentyMetresFitAnywhere) {
  Random random(1);
  for (const float cell_size : {0.04F, 0.1F, 0.3F}) {
    std::vector<Marker> links;
    // Some start beside the floor, and some on a seam.
    for (int number = 0; number < 60; ++number) {
      const Vec3 at(number < 30 ? random_between(random, 0, 90)
                                : 36.6F + 0.005F * static_cast<float>(number - 30),
                    0, random_between(random, -1, 4));
      links.push_back(link_marker(number % 2 == 0 ? "vent" : "drop", at, at + Vec3(20, 0, 0)));
    }
    const Level level =
        LevelBuilder().floor({0, 0}, {110, 3}).bake({.cell_size = cell_size}, links);
    ASSERT_EQ(level.nav->passages().size(), 90);
    for (const Passage& passage : level.nav->passages()) {
      EXPECT_NEAR(glm::distance(passage.start.position, passage.end.position), 20, 0.8);
    }
  }
}

TEST(Passages, ThatDoNotFitAreRefusedWithTheirOrigin) {
  const auto refusal = [](const std::string& type, Vec3 at, Vec3 to) {
    return error_from([&] {
      LevelBuilder()
          .floor({0, 0}, {150, 4})
          .bake({}, {door_marker({9, 0, 2}, 90, 4), link_marker(type, at, to)});
    });
  };
  EXPECT_THAT(refusal("", {1, 9, 1}, {5, 0, 1}),
              HasSubstr("a.toml:9: there is no walkable floor near the link's 'at'"));
  EXPECT_THAT(refusal("", {1, 0, 1}, {5, 0, 9}),
              HasSubstr("a.toml:9: there is no walkable floor near the link's 'to'"));
  EXPECT_THAT(refusal("", {1, 0, 1}, {149, 0, 1}), HasSubstr("a.toml:9: the link is too long"));
  EXPECT_THAT(refusal("", {1, 0, 1}, {1, 2, 1}), HasSubstr("a.toml:9: both ends"));
  EXPECT_THAT(refusal("", {1, 0, 1}, {9, 0, 1}),
              HasSubstr("a.toml:9: the link's 'to' is in a doorway"));
  EXPECT_THAT(refusal("lader", {1, 0, 1}, {5, 0, 1}),
              AllOf(HasSubstr("a.toml:9: "), HasSubstr("ladder")));
}

}  // namespace
}  // namespace ghould
