#include "tests/scenario/play.h"

namespace ghould {
namespace {

TEST(Player, WalksSprintsAndCrouchesAtTheirSpeeds) {
  const Play play(yard(),
                  lasting(9) + spawn_point({}) +
                      player("p", {-30, 0, 0},
                             step(0, "walk_to", {30, 0, 0}) + step(3, "sprint_to", {30, 0, 0}) +
                                 step(6, "crouch_to", {30, 0, 0})));
  EXPECT_NEAR(play.speed("p", 0, 3), 3, 0.01);
  EXPECT_NEAR(play.speed("p", 3, 6), 5.5, 0.01);
  EXPECT_NEAR(play.speed("p", 6, 9), 1.5, 0.01);
}

TEST(Player, DiesOnTheThirdBlowAndRespawnsWholeAfterFiveSeconds) {
  const Play play(yard(), lasting(14) + spawn_point({-25, 0, -25}) + monster("ghoul", "g", {}) +
                              mortal("p", {0, 0, 3}));
  const auto hits = play.hits("g");
  ASSERT_EQ(hits.size(), 3);
  EXPECT_EQ(play.pose("p", hits[0]).health, 60);
  EXPECT_EQ(play.pose("p", hits[1]).health, 20);
  EXPECT_THAT(play.times("p", EventKind::death), ElementsAre(hits[2]));
  EXPECT_THAT(play.times("p", EventKind::spawn), ElementsAre(0, DoubleNear(hits[2] + 5, 0.001)));
  EXPECT_EQ(play.pose("p", 14).health, 100);
  EXPECT_LT(glm::distance(play.at("p", 14), Vec3(-25, 0, -25)), 0.01);
}

TEST(Player, DiesOnceWhenManyHitTogetherAndDoesNotMoveWhileDead) {
  const Play play(yard(), lasting(4) + monster("ghoul", "g", {}, "count = 8") +
                              mortal("p", {0, 0, 3}, step(1, "walk_to", {9, 0, 9})));
  EXPECT_EQ(play.times("p", EventKind::death).size(), 1);
  EXPECT_EQ(play.at("p", 4), play.at("p", 0));
}

TEST(Player, IsNeitherPushedNorBlockedByMonsters) {
  const std::string walker = player("p", {0, 0, 15}, step(0, "walk_to", {0, 0, -15}));
  const Play alone(yard(), lasting(10) + spawn_point({}) + walker);
  const Play mobbed(yard(), lasting(10) + monster("wanderer", "w", {}, "count = 20") + walker);
  for (int tenth = 0; tenth <= 100; ++tenth) {
    ASSERT_EQ(mobbed.at("p", tenth / 10.0), alone.at("p", tenth / 10.0));
  }
  EXPECT_THAT(mobbed.hits("w_1"), Not(IsEmpty()));
}

TEST(Crowding, TwelveMonstersPassAOneMetreDoorWithAnAttackerInIt) {
  const LevelBuilder level = divided_yard(1);
  const Play play(level,
                  lasting(20) + monster("ghoul", "g", {0, 0, -2}, "count = 12") +
                      monster("ghoul", "blocker", {0, 0, 5.15}, "route = 'none'") +
                      patrol_point("beyond", {0, 0, 14}) + player("p", {0, 0, 5.9}),
                  tuned("ghoul", "sight.range = 0.8"));
  EXPECT_GE(play.hits("blocker").size(), 5);
  EXPECT_NEAR(play.at("blocker", 20).z, 5.15, 0.3);
  for (int ghoul = 1; ghoul <= 12; ++ghoul) {
    const std::string name = "g_" + std::to_string(ghoul);
    EXPECT_TRUE(play.at(name, 20).z > 5.3 || !play.hits(name).empty()) << name;
  }
}

TEST(Crowding, MonstersPlacedOnOneSpotSpreadOut) {
  const Play play(yard(), lasting(8) + monster("ghoul", "g", {}, "count = 6") +
                              patrol_point("far", {0, 0, 30}));
  for (int one = 1; one <= 6; ++one) {
    for (int other = 1; other < one; ++other) {
      EXPECT_GT(play.gap("g_" + std::to_string(one), "g_" + std::to_string(other), 8), 0.5);
    }
  }
}

TEST(Crowding, AFastMonsterAtALowTickRateNeitherCutsNorOvershootsACorner) {
  const LevelBuilder bend = LevelBuilder().floor({0, 0}, {2, 20}).floor({0, 18}, {20, 20});
  const Play play(bend,
                  lasting(4, "tick_rate = 10") + monster("ghoul", "g", {1, 0, 1}) +
                      patrol_point("end", {19, 0, 19}),
                  tuned("ghoul", "states.patrol.speed = 12"));
  for (int tick = 0; tick <= 40; ++tick) {
    const Vec3 at = play.at("g", tick / 10.0);
    EXPECT_TRUE(at.x < 1.75 || (at.z > 18.25 && at.z < 19.01)) << at.x << ", " << at.z;
  }
  EXPECT_THAT(play.times("g", EventKind::arrive), ElementsAre(soon_after(2.9, 0.21)));
}

TEST(Defaults, ALevelWithNoMarkersGetsAGhoulThatPatrolsAndFindsRoamingPlayers) {
  const Play play(yard().floor({50, 0}, {60, 10}),
                  lasting(120) + "[[player]]\nname = 'bot'\ncount = 4\nroam = true\n");
  EXPECT_THAT(play.hits("ghoul_1"), Not(IsEmpty()));
  EXPECT_LT(play.at("bot_4", 0).x, 32);
  const Play alone(yard(), lasting(120));
  EXPECT_GT(alone.times("ghoul_1", EventKind::arrive).size(), 3);
}

TEST(Defaults, ALonePlayerIsSoonHuntedWhicheverWayTheGhoulSetsOut) {
  for (int seed = 0; seed < 8; ++seed) {
    const Play play(divided_yard(3),
                    lasting(5, "seed = " + std::to_string(seed)) + "[[player]]\nname = 'p'\n");
    EXPECT_THAT(play.hits("ghoul_1"), Not(IsEmpty())) << seed;
  }
}

TEST(Defaults, AnyMarkerTurnsThemOffAndPlayersThenStartOnTheLargestFloor) {
  const Play play(yard().floor({50, 0}, {60, 10}),
                  lasting(0) + patrol_point("a", {}) + "[[player]]\nname = 'p'\ncount = 20\n");
  EXPECT_THROW(play.pose("ghoul_1", 0), std::out_of_range);
  for (int index = 2; index <= 20; ++index) {
    EXPECT_LT(play.at("p_" + std::to_string(index), 0).x, 32);
    EXPECT_GT(play.gap("p_" + std::to_string(index), "p_1", 0), 0);
  }
}

}  // namespace
}  // namespace ghould
