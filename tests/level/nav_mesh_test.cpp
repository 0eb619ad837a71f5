#include "protocol/nav/nav_mesh.h"

#include "protocol/nav/surface_walk.h"
#include "tests/level/level_checks.h"

namespace ghould {
namespace {

TEST(NavMeshLinks, ArePaired) {
  const Level level = obstacle_course().turn(40).move({5000, 0, 5000}).bake();
  const NavMesh& nav = *level.nav;
  ASSERT_GT(nav.links().size(), 100);
  for (PolygonId from = 0; from < nav.polygons().size(); ++from) {
    for (LinkId id = nav.polygon(from).first_link; id < nav.polygon(from).end_link; ++id) {
      const Link& link = nav.link(id);
      EXPECT_THAT(nav.link(link.reverse),
                  testing::FieldsAre(link.right, link.left, from, id, testing::_,
                                     link.wall_at_right, link.wall_at_left, false, false, kNoDoor));
      EXPECT_TRUE(nav.polygon(from).outline.contains(link.left));
      EXPECT_TRUE(nav.polygon(link.to).outline.contains(link.left));
    }
  }
}

TEST(NavMeshPlaces, AreUniformOverTheirIsland) {
  // A bare half and a half in many small polygons, and an island that must get none.
  LevelBuilder builder;
  builder.floor({0, 0}, {60, 20}).floor({0, 30}, {9, 39}).ramp({30, 0, 10}, {60, 0.4F, 10}, 20);
  const Level level = builder.bake();
  constexpr int kSamples = 40'000;
  std::array<int, 16> counts{};
  int inside = 0;
  Random random(1);
  for (int sample = 0; sample < kSamples; ++sample) {
    const Vec3 point = level.nav->random_place(level.nav->largest_island(), random).position;
    ASSERT_LT(point.z, 20);
    const glm::ivec2 part = glm::floor((plan(point) - Vec2(2, 1)) / Vec2(7, 9));
    if (part.x >= 0 && part.x < 8 && part.y >= 0 && part.y < 2) {
      ++counts.at(part.y * 8 + part.x);
      ++inside;
    }
  }
  for (const int count : counts) {
    EXPECT_NEAR(count, inside / 16.0, inside / 16.0 * 0.08);
  }
}

TEST(NavMeshPlaces, AreLocatedOnTheStoreyThatWasMeant) {
  const Level level = LevelBuilder()
                          .floor({0, 0}, {20, 20})
                          .box({0, 2.7F, 0}, {10, 3, 20})
                          .box({14, 0.7F, 9}, {17, 0.8F, 11})  // a table
                          .bake();
  const auto height_found = [&](Vec3 point) { return place_at(*level.nav, point).position.y; };
  EXPECT_NEAR(height_found({5, -0.3F, 5}), 0, 0.005);
  EXPECT_NEAR(height_found({5, 1.8F, 5}), 0, 0.005);
  EXPECT_NEAR(height_found({5, 2.9F, 5}), 3, 0.005);
  EXPECT_NEAR(height_found({5, 4.8F, 5}), 3, 0.005);
  EXPECT_NEAR(height_found({15.5F, 0, 10}), 0, 0.005);
  EXPECT_NEAR(height_found({15.5F, 0.8F, 10}), 0.8, 0.005);
  for (const Vec3 nowhere : {Vec3(23, 0, 5), Vec3(15, 3.5F, 3), Vec3(1e30F), Vec3(NAN)}) {
    EXPECT_FALSE(level.nav->locate(nowhere));
  }
}

TEST(NavMeshPaths, CanBeWalkedFromCornerToCorner) {
  const Level level = obstacle_course().turn(15).bake();
  const NavMesh& nav = *level.nav;
  PathFinder finder(nav);
  std::vector<Vec3> corners;
  Random random(2);
  for (int round = 0; round < 500; ++round) {
    const Place from = nav.random_place(nav.largest_island(), random);
    const Place to = nav.random_place(nav.largest_island(), random);
    ASSERT_EQ(finder.find(from, to, corners), PathStatus::ok);
    ASSERT_EQ(corners.front(), from.position);
    Place place = from;
    for (const Vec3 corner : corners) {
      const Walk walk = slide(nav, place.polygon, plan(place.position), plan(corner));
      place = nav.place_in(walk.polygon, walk.end);
    }
    ASSERT_LT(glm::distance(place.position, to.position), 0.02) << round;
  }
}

TEST(NavMeshPaths, EndAsNearAsTheyCanToAGoalOutOfReach) {
  const Level level = LevelBuilder().floor({0, 0}, {10, 10}).floor({14, 0}, {20, 10}).bake();
  std::vector<Vec3> corners;
  EXPECT_EQ(PathFinder(*level.nav)
                .find(place_at(*level.nav, {1, 0, 1}), place_at(*level.nav, {17, 0, 6}), corners),
            PathStatus::partial);
  EXPECT_LT(glm::distance(corners.back(), Vec3(9.6F, 0, 6)), 0.1);
}

TEST(NavMeshPaths, AreWholeThroughALongMaze) {
  LevelBuilder maze;
  maze.floor({0, 0}, {402, 5});
  for (int wall = 1; wall <= 200; ++wall) {
    const Vec3 low(wall * 2, 0, wall % 2 * 2);
    maze.box(low, low + Vec3(0.1F, 2, 3));
  }
  const Level level = maze.bake();
  std::vector<Vec3> corners;
  EXPECT_EQ(PathFinder(*level.nav)
                .find(place_at(*level.nav, {1, 0, 1}), place_at(*level.nav, {401, 0, 1}), corners),
            PathStatus::ok);
  EXPECT_GT(corners.size(), 200);
}

TEST(NavMeshBytes, GiveAnErrorOrAUsableMeshWhenCorrupted) {
  const Level level = course_with_fixtures();
  const auto clean = level.nav->bytes();
  Random random(3);
  int refused = 0;
  constexpr int kRounds = 5000;
  for (int round = 0; round < kRounds; ++round) {
    std::vector bytes(clean.begin(), clean.end());
    corrupt(bytes, random);
    bytes.resize(round % 50 == 0 ? random.below(bytes.size()) : bytes.size());
    refused += error_from([&] { exercise(NavMesh(bytes), random); }) == "no error" ? 0 : 1;
  }
  EXPECT_THAT(refused, AllOf(testing::Gt(0), testing::Lt(kRounds)));
  EXPECT_THROW(NavMesh({}), Error);
}

}  // namespace
}  // namespace ghould
