#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "client_stub/brain/roamer.h"
#include "client_stub/brain/walker.h"
#include "protocol/nav/surface_walk.h"
#include "tests/client/levels.h"
#include "tests/support/process.h"

namespace ghould::brain {
namespace {

constexpr MovementRules kRules{
    .walk_speed = 3, .sprint_speed = 5.5F, .crouch_speed = 1.5F, .tick_rate = 30};

// A player whose inputs go straight to the movement function.
struct Stroll {
  explicit Stroll(const Level& level) : nav(level.nav), paths(*nav) {}
  Stroll(const Level& level, Vec3 start) : Stroll(level) { now = place_at(*nav, start); }

  void go_to(Vec3 goal) { walker.go_to(paths, now, place_at(*nav, goal)); }
  Input step(Gait gait = Gait::walk) {
    const Input input = walker.steer(paths, rules, now, gait);
    now = move_player(*nav, rules, now, input);
    return input;
  }
  // Returns how many ticks it moved for.
  int finish(Gait gait = Gait::walk) {
    int ticks = 0;
    for (step(gait); !walker.arrived() && ticks < 10'000; step(gait)) {
      ++ticks;
    }
    return ticks;
  }
  float distance_to(Vec3 point) const { return glm::length(plan(point - now.position)); }

  std::shared_ptr<const NavMesh> nav;
  PathFinder paths;
  MovementRules rules = kRules;
  Place now;
  Walker walker;
};

TEST(Walker, KeepsFullSpeedAndStopsOnTheGoal) {
  const Level level = gallery_level().bake();
  for (const auto& [gait, ticks] :
       {std::pair(Gait::walk, 101), {Gait::sprint, 55}, {Gait::crouch, 201}}) {
    Stroll stroll(level, {2, 0, 2});
    stroll.go_to({2, 0, 12.03F});
    EXPECT_EQ(stroll.finish(gait), ticks);
    EXPECT_LT(stroll.distance_to({2, 0, 12.03F}), 0.001F);
  }
}

TEST(Walker, FacesTheWayItWalksAndKeepsThatAndItsGaitAfterArrival) {
  Stroll stroll(gallery_level().bake(), {1, 0, 5});
  stroll.go_to({4, 0, 5});
  EXPECT_NEAR(degrees_from_yaw(stroll.step(Gait::crouch).facing), 90, 0.1);
  stroll.finish(Gait::crouch);
  const Input still = stroll.step(Gait::crouch);
  EXPECT_EQ(still, (Input{.facing = still.facing, .gait = Gait::crouch}));
  EXPECT_NEAR(degrees_from_yaw(still.facing), 90, 0.1);
}

TEST(Walker, StandsStillAfterStop) {
  Stroll stroll(gallery_level().bake(), {2, 0, 2});
  stroll.go_to({2, 0, 12});
  stroll.step();
  stroll.walker.stop();
  const Place stopped = stroll.now;
  stroll.step();
  EXPECT_TRUE(stroll.walker.arrived());
  EXPECT_EQ(stroll.now, stopped);
}

TEST(Walker, ClimbsToAGoalDirectlyOverhead) {
  Stroll stroll(gallery_level().bake(), {17, 0, 10});
  stroll.go_to({17, 4, 10});
  stroll.finish();
  EXPECT_LT(glm::distance(stroll.now.position, Vec3(17, 4, 10)), 0.3F);
}

TEST(Walker, GetsAsNearAsItCanToAGoalOutOfReach) {
  Stroll stroll(gallery_level().bake(), {10, 0, 18});
  stroll.go_to({-8, 0, 4});
  stroll.finish();
  EXPECT_TRUE(stroll.walker.arrived());
  EXPECT_LT(stroll.distance_to({0, 0, 4}), 1);
}

TEST(Walker, FindsANewWayAfterBeingMoved) {
  Stroll stroll(gallery_level().bake(), {17, 0, 18});
  stroll.go_to({17, 0, 2});
  stroll.step();
  // The old path looks open from here, but it would end on the wrong floor.
  stroll.now = place_at(*stroll.nav, {17, 4, 17});
  EXPECT_LT(stroll.step().move_x, 0);
  stroll.finish();
  EXPECT_LT(glm::distance(stroll.now.position, Vec3(17, 0, 2)), 0.3F);
}

TEST(Walker, FindsANewWayWhenNudgedBehindAWall) {
  Stroll stroll(gallery_level().bake(), {5, 0, 15.7F});
  stroll.go_to({19, 0, 15.7F});
  stroll.now = place_at(*stroll.nav, {5.2F, 0, 14.8F});
  stroll.finish();
  EXPECT_LT(stroll.distance_to({19, 0, 15.7F}), 0.001F);
}

TEST(Walker, ReachesEveryGoalWithoutWastingSteps) {
  const std::array levels{load_level(bundled_level_path("manor")), gallery_level().turn(27).bake(),
                          gallery_level().turn(61).move({5000, 0, -5000}).bake()};
  Random random(1);
  for (const Level& level : levels) {
    const NavMesh& mesh = *level.nav;
    Stroll stroll(level);
    stroll.now = mesh.random_place(mesh.largest_island(), random);
    for (int trip = 0; trip < 300; ++trip) {
      stroll.rules.tick_rate = trip % 2 == 0 ? 30 : 10;
      const Place goal = mesh.random_place(mesh.island_of(stroll.now), random);
      std::vector<Vec3> corners;
      if (stroll.paths.find_leg(stroll.now, goal, corners) != nullptr) {
        continue;  // a passage has its own speed
      }
      float most_ticks = 0;
      for (std::size_t leg = 1; leg < corners.size(); ++leg) {
        const float length = glm::length(plan(corners[leg] - corners[leg - 1]));
        most_ticks += 1 + 1.01F * length / stroll.rules.stride(Gait::sprint);
      }
      stroll.walker.go_to(stroll.paths, stroll.now, goal);
      ASSERT_LE(stroll.finish(Gait::sprint), most_ticks) << level.name << " trip " << trip;
      ASSERT_LT(glm::distance(stroll.now.position, goal.position), 0.01F) << trip;
    }
  }
}

TEST(Walker, CreepsAlongEverySeamAndOnPastItsEnd) {
  Stroll stroll(load_level(bundled_level_path("manor")));
  const NavMesh& mesh = *stroll.nav;
  stroll.rules.tick_rate = 120;
  int seams = 0;
  for (const Link& link : mesh.links()) {
    if (link.joins_passage) {
      continue;
    }
    const Vec2 middle = (link.left + link.right) / 2.0F;
    const Vec2 beyond = link.right + glm::normalize(link.right - link.left) * 0.5F;
    if (const Walk open = walk_straight(mesh, link.to, middle, beyond); !open.met_wall) {
      ++seams;
      stroll.now = mesh.place_in(link.to, middle);
      stroll.walker.go_to(stroll.paths, stroll.now, mesh.place_in(open.polygon, beyond));
      stroll.finish(Gait::crouch);
      ASSERT_LT(glm::distance(plan(stroll.now.position), beyond), 0.001F) << link.to;
    }
  }
  EXPECT_GT(seams, 100);
}

std::vector<Place> roam(Roamer& roamer, const NavMesh& mesh, Vec3 start, int ticks) {
  PathFinder paths(mesh);
  std::vector<Place> trail{place_at(mesh, start)};
  for (int tick = 0; tick < ticks; ++tick) {
    const Place now = trail.back();
    trail.push_back(move_player(mesh, kRules, now, roamer.steer(paths, kRules, now)));
  }
  return trail;
}

TEST(Roamer, NeverRestsAndVisitsBothStoreys) {
  Roamer roamer{Random(1)};
  const auto trail = roam(roamer, *gallery_level().bake().nav, {2, 0, 2}, 9000);
  EXPECT_EQ(std::ranges::adjacent_find(trail), trail.end());
  std::set<std::pair<bool, bool>> parts;
  for (const Place& place : trail) {
    parts.emplace(place.position.x > 14, place.position.y > 3.9F);
  }
  EXPECT_EQ(parts.size(), 4);
}

TEST(Roamer, RepeatsItselfOnlyForTheSameSeed) {
  const Level level = gallery_level().bake();
  const auto trail = [&](std::uint64_t seed) {
    Roamer roamer{Random(seed)};
    return roam(roamer, *level.nav, {2, 0, 2}, 500);
  };
  EXPECT_EQ(trail(1), trail(1));
  EXPECT_NE(trail(1), trail(2));
}

TEST(Roamer, RoamsTheIslandThatItRespawnsOn) {
  const Level level = gallery_level().bake();
  Roamer roamer{Random(1)};
  roam(roamer, *level.nav, {2, 0, 2}, 10);
  const auto trail = roam(roamer, *level.nav, {-8, 0, 4}, 1000);
  EXPECT_EQ(std::ranges::adjacent_find(trail), trail.end());
  EXPECT_TRUE(std::ranges::any_of(trail, [](const Place& at) { return at.position.x < -10; }));
}

}  // namespace
}  // namespace ghould::brain
