#include "tests/scenario/play.h"

namespace ghould {
namespace {

std::string door(const std::string& more = {}) {
  return marker("door", "door", {0, 0, 5}, more);
}

TEST(Doors, AShutOneStopsSightUntilItOpens) {
  const Play play(divided_yard(), lasting(2) + door() + monster("ghoul", "g", {0, 0, -5}) +
                                      player("p", {0, 0, 6}, doing(1, "use = true")));
  EXPECT_THAT(play.times("door", EventKind::cue, "door_opens"), ElementsAre(soon_after(1)));
  EXPECT_THAT(play.entered("g", "chase"), soon_after(1, kNotice + kTick));
}

TEST(Doors, ATypesDataSaysWhetherItOpensThem) {
  const std::string script =
      lasting(20) + door() + monster("ghoul", "g", {}) + patrol_point("beyond", {3, 0, 10});
  const Play opener(divided_yard(), script);
  EXPECT_THAT(opener.times("door", EventKind::cue), ElementsAre(DoubleNear(2.3, 0.2)));
  EXPECT_THAT(opener.times("g", EventKind::arrive), ElementsAre(DoubleNear(5.4, 0.3)));
  const Play barred(divided_yard(), script, tuned("ghoul", "opens_doors = false"));
  EXPECT_THAT(barred.times("door", EventKind::cue), IsEmpty());
  EXPECT_EQ(barred.at("g", 20), barred.at("g", 0));
}

TEST(Doors, OneThatOpensLetsAWaitingPatrolThrough) {
  const Play play(divided_yard(),
                  lasting(12) + door() + monster("charger", "c", {0, 0, -8}) +
                      patrol_point("beyond", {0, 0, 7}) +
                      player("p", {0, 0, 6}, doing(2, "use = true") + doing(2.5, "leave = true")));
  EXPECT_THAT(play.times("c", EventKind::arrive), ElementsAre(soon_after(9.5, 0.3)));
}

TEST(Doors, AChaserThatCannotOpenOneTakesTheLongWayRound) {
  const LevelBuilder level =
      yard().box({-6, 0, 4.85}, {-0.6, 3, 5.15}).box({0.6, 0, 4.85}, {32, 3, 5.15});
  const Play play(level, lasting(12) + door("open = true") +
                             monster("fast_wanderer", "w", {0, 0, -3}) +
                             player("p", {0, 0, 6}, doing(3.5, "use = true")));
  EXPECT_LT(play.at("w", 6).x, -3);
  EXPECT_GT(play.hits("w").at(0), 6);
}

TEST(Doors, AChaserThatIsShutOutGivesUp) {
  const Play play(divided_yard(), lasting(12) + door("open = true") +
                                      monster("wanderer", "w", {0, 0, -3}) +
                                      player("p", {0, 0, 6}, doing(3.5, "use = true")));
  EXPECT_NEAR(play.at("w", 7).z, 4.5, 0.2);
  EXPECT_THAT(play.states("w"), ElementsAre("spawning", "wander", "chase", "wander"));
  EXPECT_THAT(play.hits("w"), IsEmpty());
}

TEST(Doors, OneDoesNotShutOnSomeoneWhoStandsInIt) {
  const Play play(divided_yard(), lasting(2) + door("open = true") +
                                      monster("wanderer", "w", {0, 0, 5}) +
                                      player("p", {0, 0, 6.2}, doing(1, "use = true")));
  EXPECT_THAT(play.times("door", EventKind::cue), IsEmpty());
}

TEST(Doors, AScriptedPlayerOpensOneOnTheirWay) {
  const Play play(divided_yard(),
                  lasting(5) + door() + player("p", {}, step(0, "walk_to", {2, 0, 9})));
  EXPECT_EQ(play.times("door", EventKind::cue).size(), 1);
  EXPECT_LT(glm::distance(play.at("p", 5), Vec3(2, 0, 9)), 0.01);
}

LevelBuilder ledge() {
  return LevelBuilder().floor({-10, -10}, {10, 10}).box({-10, 0, 4}, {10, 3, 10});
}

std::string link(const std::string& type) {
  return marker("link", "link", {0, 3, 4.6}, "to = [0, 0, 3.4]\ntype = '" + type + "'");
}

TEST(Links, AMonsterPatrolsBothWaysOverALadder) {
  const Play play(ledge(), lasting(40) + link("ladder") + monster("ghoul", "g", {}) +
                               patrol_point("down", {3, 0, 0}) + patrol_point("up", {3, 3, 8}));
  EXPECT_GE(play.times("g", EventKind::arrive, "up").size(), 2);
  EXPECT_GE(play.times("g", EventKind::arrive, "down").size(), 2);
  for (int tick = 0; tick < 1200; ++tick) {
    ASSERT_LT(glm::distance(play.at("g", tick / 30.0), play.at("g", (tick + 1) / 30.0)), 0.15);
  }
}

TEST(Links, ADropGoesOnlyDownForMonstersAndPlayersAlike) {
  const Play play(
      ledge(),
      lasting(30) + link("drop") + monster("charger", "c", {-8, 3, 8}) +
          patrol_point("down", {-8, 0, -8}) + patrol_point("up", {-8, 3, 8}) +
          player("p", {8, 3, 8}, step(0, "walk_to", {8, 0, 0}) + step(15, "walk_to", {8, 3, 8})),
      tuned("charger", "circles.engage = 0.1"));
  EXPECT_THAT(play.details("c", EventKind::arrive), ElementsAre("down"));
  EXPECT_LT(glm::distance(play.at("p", 15), Vec3(8, 0, 0)), 0.01);
  EXPECT_NEAR(play.at("p", 30).y, 0, 0.01);
}

TEST(Links, AGhoulFollowsAPlayerUpALadder) {
  const Play play(ledge(), lasting(12) + link("ladder") + monster("ghoul", "g", {0, 0, -9}) +
                               player("p", {0, 0, 3}, step(0, "walk_to", {8, 3, 9})));
  EXPECT_NEAR(play.at("g", 12).y, 3, 0.01);
  EXPECT_LT(play.gap("g", "p", 12), 1);
}

TEST(Links, ARouteTakesAVentOnlyWhenThatIsShorter) {
  const auto walk_time = [](Vec3 from, Vec3 to) {
    const Play play(yard().box({-20, 0, 4}, {20, 3, 6}),
                    lasting(30) + marker("link", "vent", {0, 0, 3}, "to = [0, 0, 7]\nspeed = 2") +
                        monster("ghoul", "g", from) + patrol_point("goal", to));
    return play.times("g", EventKind::arrive).at(0);
  };
  EXPECT_NEAR(walk_time({0, 0, 0}, {0, 0, 10}), 5, 0.2);
  EXPECT_LT(walk_time({18, 0, 0}, {18, 0, 10}), 6.5);
}

}  // namespace
}  // namespace ghould
