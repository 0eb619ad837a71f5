#include <gtest/gtest.h>

#include "server/content/load_stage.h"
#include "server/sim/scenario_run.h"
#include "tests/scenes/crowd_watch.h"
#include "tests/scenes/horde.h"
#include "tests/scenes/rooms.h"
#include "tests/support/process.h"

namespace ghould {
namespace {

LevelBuilder hills() {
  const auto ground = [](int x, int z) {
    return Vec3(x,
                1.2F * direction_from_degrees(static_cast<float>(x * 22)).x *
                    direction_from_degrees(static_cast<float>(z * 16)).y,
                z);
  };
  LevelBuilder level;
  for (int x = 0; x < 40; ++x) {
    for (int z = 0; z < 40; ++z) {
      level.quad(ground(x, z), ground(x, z + 1), ground(x + 1, z + 1), ground(x + 1, z));
    }
  }
  return level;
}

// Fills the level with monsters and roaming players, and has Detour judge their steps for a minute.
void expect_sound_movement(Level level, std::uint64_t seed, int tick_rate = 30) {
  level.markers = {{.kind = MarkerKind::monster, .type = "ghoul", .count = 30},
                   {.kind = MarkerKind::monster, .type = "fast_wanderer", .count = 30},
                   {.kind = MarkerKind::patrol, .count = 12}};
  ScenarioRun run({.stage = load_stage(std::move(level), tick_rate),
                   .seed = seed,
                   .players = {{.name = "mortal", .roams = true},
                               {.name = "immortal", .invulnerable = true, .roams = true}}});
  CrowdWatch watch(run.scenario().stage->nav(), run.match().world().crowd, tick_rate, 1);
  int arrivals = 0;
  for (int tick = 0; tick < 60 * tick_rate; ++tick) {
    run.step();
    watch.look(12.0F / static_cast<float>(tick_rate));
    arrivals += static_cast<int>(std::ranges::count(run.events(), EventKind::arrive, &Event::kind));
  }
  EXPECT_EQ(watch.findings().off_mesh, 0);
  EXPECT_EQ(watch.findings().jumps, 0);
  EXPECT_EQ(watch.findings().stuck, 0);
  EXPECT_GT(arrivals, 0);
}

TEST(Crowd, MovesSoundlyInGeneratedRoomsAtAnyAngleAndTickRate) {
  for (const std::uint64_t seed : {1, 2, 3, 4}) {
    SCOPED_TRACE(seed);
    expect_sound_movement(
        rooms({.rooms_per_side = 5, .room_size = 8, .door_width = 1, .seed = seed})
            .turn(static_cast<float>(seed - 1) * 23)
            .bake(),
        seed, seed % 2 == 0 ? 10 : 30);
  }
}

TEST(Crowd, MovesSoundlyOnHillsFarFromTheOrigin) {
  expect_sound_movement(hills().move({5000, 0, -5000}).bake(), 1);
}

TEST(Crowd, MovesSoundlyOnBothFloorsOfTheManor) {
  expect_sound_movement(load_level(source_path("navmeshes/manor.toml")), 1);
}

TEST(Crowd, MovesSoundlyInAHordeOnEveryKindOfGround) {
  for (const HordePlan& ground :
       {HordePlan{.hill_height = 2.5F}, {.storeys = 3}, {.has_doors = true}}) {
    HordePlan plan = ground;
    plan.rooms_per_side = 5;
    plan.monsters = 600;
    plan.players = 3;
    Match* match = nullptr;
    ScenarioRun run(horde(plan), [&](Match& made) { match = &made; });
    ASSERT_TRUE(match->stage().signposts());
    CrowdWatch watch(match->stage().nav(), match->world().crowd, 30, 5);
    Random random(1);
    for (int tick = 0; tick < 900; ++tick) {
      work_random_door(*match, random);
      run.step();
      watch.look(0.4F);
    }
    EXPECT_EQ(watch.findings().off_mesh, 0);
    EXPECT_EQ(watch.findings().jumps, 0);
    EXPECT_EQ(watch.findings().stuck, 0);
  }
}

// A crowd on open floor, at each of several tick rates.
class OpenFloor : public testing::TestWithParam<int> {
 protected:
  Place at(float x, float z) const { return *level.nav->locate({x, 0, z}); }
  static float stride(float speed) { return speed / static_cast<float>(GetParam()); }
  void add(const Place& place, float radius) {
    crowd.put(static_cast<AgentId>(crowd.size()), place, {0, 1}, {radius});
  }
  template <typename Look>
  void run(int seconds, Look look) {
    for (int tick = 0; tick < seconds * GetParam(); ++tick) {
      crowd.step(++now);
      look();
    }
  }
  // From agent 1 to agent 0.
  Vec2 nearest_offset_over(int seconds) {
    Vec2 nearest(100);
    run(seconds, [&] {
      const Vec2 offset = plan(crowd.position(0) - crowd.position(1));
      nearest = glm::length(offset) < glm::length(nearest) ? offset : nearest;
    });
    return nearest;
  }

  Level level = LevelBuilder().floor({-20, -20}, {20, 20}).bake();
  Landmarks landmarks{*level.nav};
  Doors doors{*level.nav};
  Crowd crowd{*level.nav, landmarks, doors, GetParam()};
  Tick now = 0;
};

INSTANTIATE_TEST_SUITE_P(TickRates, OpenFloor, testing::Values(10, 30, 60, 120));

TEST_P(OpenFloor, ThoseWhoMeetHeadOnKeepRightAndDoNotTouch) {
  const std::array ends{at(0, -5), at(0, 5)};
  for (const AgentId id : {0, 1}) {
    add(ends[id], 0.5F);
    crowd.travel(id, ends[1 - id], stride(2));
  }
  const Vec2 nearest = nearest_offset_over(8);
  EXPECT_GT(glm::length(nearest), 1);
  EXPECT_LT(leftness({0, 1}, nearest), 0);
  EXPECT_LT(glm::distance(crowd.position(0), ends[1].position), 0.01);
  EXPECT_LT(glm::distance(crowd.position(1), ends[0].position), 0.01);
}

TEST_P(OpenFloor, AWalkerGoesRoundOneWhoStandsInItsWay) {
  add(at(0, -5), 0.3F);
  add(at(0, 0), 0.3F);
  crowd.travel(0, at(0, 5), stride(2));
  EXPECT_GT(glm::length(nearest_offset_over(7)), 0.5);
  EXPECT_LT(glm::distance(crowd.position(0), at(0, 5).position), 0.01);
}

TEST_P(OpenFloor, APackSettlesRoundAPlayerAtABodysDistance) {
  constexpr AgentId kPack = 30;
  crowd.move_beacon(0, at(0, 0), 0.4F);
  for (AgentId id = 0; id < kPack; ++id) {
    const Vec2 spot(id % 6, id / 6);
    add(at(spot.x - 3, spot.y + 6), 0.3F);
    crowd.follow(id, 0, stride(5));
  }
  run(8, [] {});
  float nearest = 100;
  float walked = 0;
  std::vector<Vec3> last(kPack);
  for (AgentId id = 0; id < kPack; ++id) {
    last[id] = crowd.position(id);
  }
  run(2, [&] {
    for (AgentId id = 0; id < kPack; ++id) {
      nearest = std::min(nearest, glm::length(plan(crowd.position(id))));
      walked += glm::distance(std::exchange(last[id], crowd.position(id)), crowd.position(id));
    }
  });
  EXPECT_NEAR(nearest, 0.7, 0.01);
  EXPECT_LT(walked / kPack / 2, 2) << "metres a second: it shakes";
}

TEST_P(OpenFloor, AFewWhoComeInSingleFileAllReachThePlayer) {
  crowd.move_beacon(0, at(0, 0), 0.4F);
  for (AgentId id = 0; id < 3; ++id) {
    add(at(0, static_cast<float>(id + 4)), 0.3F);
    crowd.follow(id, 0, stride(3.5F));
  }
  run(6, [] {});
  for (AgentId id = 0; id < 3; ++id) {
    EXPECT_LT(glm::length(crowd.position(id)), 0.8) << id;
  }
}

TEST_P(OpenFloor, ADasherIsFoundWhereItIsOnEveryTick) {
  for (int id = 0; id < 400; ++id) {  // for a grid of small cells
    const Vec2 spot = Vec2(id % 20, id / 20) * 0.5F - 5.0F;
    add(at(spot.x, spot.y), 0.1F);
  }
  crowd.dash(0, {5, 5}, stride(12));
  run(1, [&] {
    bool is_found = false;
    crowd.for_agents_near(crowd.position(0), 0,
                          [&](AgentId id) { is_found = is_found || id == 0; });
    EXPECT_TRUE(is_found) << now;
  });
}

TEST(Crowd, ThousandsAskingAtOnceTakeTurnsAndNoneWaitsLong) {
  ScenarioRun run(horde({.rooms_per_side = 10, .monsters = 10'000, .players = 4}));
  CrowdWatch watch(run.scenario().stage->nav(), run.match().world().crowd, 30, 1000);
  for (int tick = 0; tick < 120; ++tick) {
    run.step();
    watch.look(0.4F);
  }
  EXPECT_EQ(watch.findings().longest_route_wait, Crowd::kLongestRouteWait);
}

TEST(Crowd, AFollowerBeyondTheSharedSearchStillArrives) {
  const Level level = rooms({.rooms_per_side = 14, .room_size = 5, .door_width = 1.2F}).bake();
  const NavMesh& mesh = *level.nav;
  const Landmarks landmarks(mesh);
  const Doors doors(mesh);
  Crowd crowd(mesh, landmarks, doors, 30);
  crowd.put(0, *mesh.locate({1, 0, 1}), {0, 1}, {0.3F});
  crowd.follow(0, 0, 0.2F);
  bool was_far = false;
  Place player;
  for (Tick tick = 1; tick < 1200; ++tick) {
    player = *mesh.locate({68.5, 0, 68.5F - static_cast<float>(std::min(tick / 100, 5U)) * 5});
    crowd.move_beacon(0, player, 0.4F);
    crowd.step(tick);
    was_far = was_far || !crowd[0].goal_is_live;
  }
  EXPECT_TRUE(was_far);
  EXPECT_NEAR(glm::distance(crowd[0].place.position, player.position), 0.7, 0.05);
}

TEST(SpatialGridAndPlayerMap, FindEveryPointThatIsNear) {
  Random random(1);
  for (const float spread : {0.0F, 3.0F, 2000.0F}) {
    std::vector<Vec2> points(300);
    for (Vec2& point : points) {
      point.x = random.fraction() * spread - 900;
      point.y = random.fraction() * spread / 7;
    }
    SpatialGrid grid;
    grid.sort(points, 1);
    PlayerMap map;
    map.draw(points);
    for (const Vec2 one : points) {
      const Vec2 centre = one + random.fraction() * spread / 10;
      const float reach = random.fraction() * spread / 5;
      const auto is_near = [&](Vec2 point) { return glm::distance(point, centre) <= reach; };
      const auto found_by = [&](const auto& finder) {
        int found = 0;
        finder.for_each_near(centre, reach,
                             [&](std::size_t index) { found += is_near(points[index]) ? 1 : 0; });
        return found;
      };
      EXPECT_EQ(found_by(grid), std::ranges::count_if(points, is_near));
      EXPECT_EQ(found_by(map), std::ranges::count_if(points, is_near));
    }
  }
}

TEST(RayScene, NoRaySlipsBetweenTriangles) {
  const LevelBuilder ground = hills();
  const RayScene rays(ground.mesh(), {});
  for (const Vec3 vertex : ground.mesh().vertices) {
    const Vec3 eye{20.3, 60, 19.1};
    if (std::min(vertex.x, vertex.z) > 0 && std::max(vertex.x, vertex.z) < 40) {
      ASSERT_FALSE(rays.is_clear(eye, vertex + (vertex - eye), {}));
      ASSERT_TRUE(rays.is_clear(eye, raised(vertex, 0.1F), {}));
    }
  }
}

}  // namespace
}  // namespace ghould
