#include "server/level/bake.h"

#include <tbb/task_arena.h>

#include "server/level/triangle_index.h"
#include "tests/level/level_checks.h"
#include "tests/scenes/rooms.h"

namespace ghould {
namespace {

constexpr BakeSettings kCoarse{0.3F, 0.2F, 0.6F, 2, 0.9F, 45};

bool passes_door(float width, float height, Random& random, float degrees) {
  const float middle = random.fraction();
  const float depth = random_between(random, 0.02F, 1);
  const Level level = LevelBuilder()
                          .floor({-2, -2 - random.fraction()}, {2, 3})
                          .box({-2, 0, 0}, {middle - width / 2, 3, depth})
                          .box({middle + width / 2, 0, 0}, {2, 3, depth})
                          .box({-2, height, 0}, {2, 3, depth})
                          .turn(degrees)
                          .move({0, random.fraction(), 0})
                          .bake();
  return connected(*level.nav, turned({0, 1, -1}, degrees), turned({0, 1, 2}, degrees));
}

TEST(Bake, PassesAnOrdinaryDoorAtAnyOffsetAndRotation) {
  Random random(1);
  for (int half_degrees = 0; half_degrees < 720; ++half_degrees) {
    const float degrees = static_cast<float>(half_degrees) / 2;
    EXPECT_TRUE(passes_door(0.9F, 2, random, degrees)) << degrees;
    EXPECT_TRUE(passes_door(0.9F, 2, random, 45 * static_cast<float>(half_degrees % 4)));
  }
}

TEST(Bake, DoesNotPassAGapTooNarrowOrTooLow) {
  Random random(2);
  for (const float degrees : {0.0F, 17.0F, 45.0F, 80.0F}) {
    EXPECT_FALSE(passes_door(0.55F, 2, random, degrees));
    EXPECT_FALSE(passes_door(1.5F, 1.75F, random, degrees));
  }
}

TEST(Bake, ClimbsOrdinaryAndSteepStairsAtAnyRotation) {
  for (const auto& [steps, run] : {std::pair{17, 4.8F}, {14, 3.1F}, {10, 4.0F}}) {
    for (const float degrees : {0.0F, 10.0F, 30.0F, 45.0F, 77.0F}) {
      const Level level = LevelBuilder()
                              .floor({-3, -3}, {3, 9})
                              .stairs({0, 0, 0}, {0, 3, run}, 1.1F, steps)
                              .box({-2, 2.8F, run}, {2, 3, run + 3})
                              .turn(degrees)
                              .bake();
      EXPECT_TRUE(
          connected(*level.nav, turned({0, 0, -2}, degrees), turned({0, 3, run + 2}, degrees)))
          << steps << " steps at " << degrees;
    }
  }
}

TEST(Bake, ClimbsASpiralStair) {
  LevelBuilder spiral;
  constexpr int kSteps = 54;  // three turns
  for (int step = 1; step <= kSteps; ++step) {
    const float top = 0.17F * static_cast<float>(step);
    spiral.turn(20).box({0, top - 0.17F, -0.4F}, {2.2F, top, 0.4F});
  }
  const Level level = spiral.floor({-3.2F, -3.2F}, {3.2F, 3.2F}).bake();
  const Vec3 top{1.3F, 0.17F * kSteps, 0};
  EXPECT_NEAR(place_at(*level.nav, top).position.y, top.y, 0.2);
  EXPECT_TRUE(connected(*level.nav, {-2.7F, 0, -2.7F}, top));
}

TEST(Bake, ObeysTheClimbAndSlopeLimits) {
  const auto reaches = [](float height, float run) {
    LevelBuilder builder;
    builder.floor({-3, -6}, {3, 4}).box({-3, 0, 0}, {3, height, 4});
    if (run > 0) {
      builder.ramp({0, 0, -run}, {0, height, 0}, 3);
    }
    return connected(*builder.bake().nav, {0, 0, -5}, {0, height, 2});
  };
  EXPECT_TRUE(reaches(0.5F, 0));
  EXPECT_FALSE(reaches(0.56F, 0));
  EXPECT_TRUE(reaches(3, 3));
  EXPECT_FALSE(reaches(3, 2.5F));
}

TEST(Bake, LaysLevelFloorExactlyAndInSingleFacets) {
  for (const Vec3 offset : {Vec3(0), Vec3(5000, 37.123F, -5000)}) {
    for (const BakeSettings& settings : {BakeSettings{}, kCoarse}) {
      const Level level = obstacle_course().move(offset).bake(settings);
      const NavMesh& nav = *level.nav;
      Random random(3);
      for (int sample = 0; sample < 3000; ++sample) {
        const Place place = nav.random_place(nav.largest_island(), random);
        const Vec3 local = place.position - offset;
        if (local.z > 5.5F || local.x < 19 || local.x > 45) {  // clear of the stairs and the ramp
          ASSERT_NEAR(local.y, local.y > 1.5F ? 3 : 0, 0.005);
          const Polygon& polygon = nav.polygon(place.polygon);
          ASSERT_EQ(polygon.end_facet - polygon.first_facet, 1);
        }
      }
    }
  }
}

TEST(Bake, FollowsHillsAcrossTileSeams) {
  const auto ground = [](int x, int z) {
    return Vec3(x, 1.5 * std::sin(x * 0.3) * std::cos(z * 0.25), z);
  };
  LevelBuilder hills;
  for (int x = 0; x < 70; ++x) {
    for (int z = 0; z < 20; ++z) {
      hills.quad(ground(x, z), ground(x, z + 1), ground(x + 1, z + 1), ground(x + 1, z));
    }
  }
  const Level level = hills.bake();
  ASSERT_EQ(level.nav->island_count(), 1);
  const TriangleIndex geometry(level.geometry);
  Random random(4);
  for (int sample = 0; sample < 1000; ++sample) {
    const Vec3 point = level.nav->random_place(0, random).position;
    ASSERT_NEAR(point.y, geometry.surface_under(raised(point, 2), 4).value(), 0.2);
  }
}

TEST(Bake, KeepsTheOutlineClearOfWalls) {
  Random random(5);
  for (int round = 0; round < 20; ++round) {
    const float degrees = random_between(random, 0, 90);
    BakeSettings settings = round % 2 == 0 ? BakeSettings{} : kCoarse;
    settings.agent_radius = round % 4 == 3 ? settings.cell_size : settings.agent_radius;
    const Level level = LevelBuilder()
                            .floor({-6, -6}, {6, 6})
                            .box({-2, 0, -1}, {2, 1.5F, 1})
                            .turn(degrees)
                            .bake(settings);
    for (const Polygon& polygon : level.nav->polygons()) {
      for (std::size_t edge = 0; edge < polygon.corner_count; ++edge) {
        for (int part = 0; part < 50 && polygon.corners[0].y < 1; ++part) {
          const Vec3 point = glm::mix(polygon.corners[edge], polygon.edge_end(edge), part / 50.0);
          const Vec2 outside = glm::abs(plan(turned(point, -degrees))) - Vec2(2, 1);
          ASSERT_GT(glm::length(glm::max(outside, 0.0F)),
                    std::max(0.0F, settings.agent_radius - 1.5F * settings.cell_size));
        }
      }
    }
  }
}

TEST(Bake, CoversOpenFloorWithOnePolygonForEachTile) {
  EXPECT_EQ(LevelBuilder().floor({0, 0}, {50, 50}).bake().nav->polygons().size(), 1);
  EXPECT_EQ(LevelBuilder().floor({0, 0}, {100, 60}).bake().nav->polygons().size(), 4);
}

TEST(Bake, FindsNoFloorInsideSolids) {
  const Level level = LevelBuilder()
                          .floor({0, 0}, {60, 20})
                          .box({2, 0, 2}, {8, 5, 8})
                          .box({8, 0, 2}, {12, 5, 8})      // touching the first
                          .box({26, -1, 10}, {34, 5, 16})  // across a seam
                          .bake();
  for (const Polygon& polygon : level.nav->polygons()) {
    EXPECT_EQ(polygon.island == level.nav->largest_island(), polygon.corners[0].y < 1);
  }
}

TEST(Bake, KeepsTheFloorOfASealedRoom) {
  const Level level = LevelBuilder()
                          .floor({-9, -9}, {9, 9})
                          .floor({-3, -3}, {3, 3}, 4)
                          .box({-3, 0, -3}, {3, 4, -2.8F})
                          .box({-3, 0, 2.8F}, {3, 4, 3})
                          .box({-3, 0, -3}, {-2.8F, 4, 3})
                          .box({2.8F, 0, -3}, {3, 4, 3})
                          .bake();
  EXPECT_NEAR(glm::length(place_at(*level.nav, Vec3(0)).position), 0, 0.005);
  EXPECT_FALSE(connected(*level.nav, Vec3(0), {6, 0, 6}));
}

TEST(Bake, GivesTheSameBytesOnAnyNumberOfThreads) {
  const TriangleMesh mesh = obstacle_course().floor({60, 0}, {160, 16}).turn(20).mesh();
  const auto bake_on = [&](int threads) {
    return tbb::task_arena(threads).execute([&] { return bake_nav_mesh(mesh, {}); });
  };
  EXPECT_EQ(bake_on(1), bake_on(tbb::task_arena::automatic));
}

TEST(Bake, CountsWholeCellsDespiteRounding) {
  EXPECT_EQ(kCoarse.radius_cells(), 2);
  EXPECT_EQ(kCoarse.height_cells(), 10);
  EXPECT_EQ(kCoarse.climb_cells(), 4);
  for (int cells = 1; cells <= 40; ++cells) {
    for (const double size : {0.05, 0.1, 0.15, 0.3, 0.7}) {
      const auto cell = static_cast<float>(size);
      const auto length = static_cast<float>(cells * size);
      const BakeSettings settings{cell, cell, length, length, length};
      EXPECT_THAT(
          (std::array{settings.radius_cells(), settings.height_cells(), settings.climb_cells()}),
          testing::Each(cells));
    }
  }
}

TEST(Bake, LeavesNoHoleInOpenFloorAroundTables) {
  const RoomsPlan layout{.rooms_per_side = 19, .room_size = 9, .door_width = 2, .seed = 77};
  std::vector<Marker> doors;
  LevelBuilder halls = rooms(layout, &doors);
  std::vector<Vec3> corners;
  for (int row = 0; row < layout.rooms_per_side; ++row) {
    for (int column = 0; column < layout.rooms_per_side; ++column) {
      const Vec3 corner = corners.emplace_back(Vec3(column, 0, row) * layout.room_size);
      halls.box(corner + Vec3(3.2, 0, 3.2), corner + Vec3(5.8, 0.9, 5.8));
    }
  }
  const Level level =
      halls.bake({.cell_size = 0.25F, .cell_height = 0.1F, .agent_radius = 0.25F}, doors);
  for (const Vec3 corner : corners) {
    for (const Vec2 offset : {Vec2(2.3, 2.3), Vec2(2.3, 6.7), Vec2(6.7, 2.3), Vec2(6.7, 6.7)}) {
      const Vec3 point = corner + at_height(offset, 0);
      EXPECT_LT(glm::distance(level.nav->locate(point).value().position, point), 0.02F);
    }
  }
}

}  // namespace
}  // namespace ghould
