#include <set>

#include "tests/scenario/play.h"

namespace ghould {
namespace {

std::string one(const std::string& type, double seconds) {
  return lasting(seconds) + monster(type, "m", {});
}

TEST(Brute, IdlesUntilAPlayerIsWithinTenAndChasesUntilTheyAreBeyondTwenty) {
  const Play play(yard(), one("brute", 6) + player("p", {0, 0, -10.2},
                                                   step(1, "place", {0, 0, -9.8}) +
                                                       step(2, "place", {0, 0, -23}) +
                                                       step(4, "place", {0, 0, -31})));
  EXPECT_THAT(play.states("m"), ElementsAre("idle", "chase", "idle"));
  EXPECT_THAT(play.entered("m", "chase"), soon_after(1));
  EXPECT_NEAR(play.speed("m", 1.2, 3.9), 3.5, 0.01);
  EXPECT_THAT(play.entered("m", "idle"), soon_after(4));
  EXPECT_EQ(play.at("m", 4.2), play.at("m", 6));
}

TEST(Brute, SwingsWithinItsReachForTwentyAndGoesOnSwinging) {
  const Play play(yard(), one("brute", 4.5) + player("p", {0, 0, 5}));
  const double start = play.entered("m", "attack");
  EXPECT_THAT(play.gap("m", "p", start), AllOf(testing::Le(1.8), testing::Gt(1.65)));
  EXPECT_THAT(play.hits("m"),
              ElementsAre(DoubleNear(start + 0.5, 0.001), DoubleNear(start + 1.5, 0.001),
                          DoubleNear(start + 2.5, 0.001), DoubleNear(start + 3.5, 0.001)));
  EXPECT_EQ(play.lines("m", EventKind::damage).at(0).value, 20);
  EXPECT_NEAR(play.times("m", EventKind::state, "chase").at(1), start + 1, 0.001);
}

TEST(Brute, MissesAPlayerWhoHasSteppedOutOfReach) {
  const Play play(yard(),
                  one("brute", 1.1) + player("p", {0, 0, 1.5}, step(0.2, "walk_to", {0, 0, 9})));
  EXPECT_THAT(play.states("m"), ElementsAre("idle", "chase", "attack", "chase"));
  EXPECT_THAT(play.hits("m"), IsEmpty());
}

TEST(Brute, IgnoresAPlayerOnTheBalconyAboveAndGivesUpOnOneOnACrate) {
  const Play below(yard().floor({-4, -4}, {4, 4}, 3), one("brute", 2) + player("p", {0, 3, 1}));
  EXPECT_THAT(below.states("m"), ElementsAre("idle"));
  const Play crate(yard().box({-3, 0, 4}, {3, 1.5, 10}),
                   one("brute", 8) + player("p", {0, 1.5, 7}));
  EXPECT_THAT(crate.states("m"), ElementsAre("idle", "chase", "idle"));
  EXPECT_GT(crate.at("m", 8).z, 3.4);
}

TEST(Charger, PatrolsAndIgnoresAPlayerOutsideTheEngageCircle) {
  for (const char* type : {"charger", "shooter"}) {
    const Play play(yard(), one(type, 30) + patrol_point("a", {-6, 0, 0}) +
                                patrol_point("b", {6, 0, 0}) + player("p", {0, 0, 8.2}));
    EXPECT_THAT(play.states("m"), ElementsAre("patrol"));
    EXPECT_NEAR(play.speed("m", 0.1, 2.5), 2, 0.01);
    EXPECT_EQ(play.times("m", EventKind::arrive).size(), 5);
  }
}

TEST(Charger, TakesANewWaypointWhenADoorShutsInItsWay) {
  const Play play(
      divided_yard(),
      one("charger", 12) + marker("door", "door", {0, 0, 5}, "open = true") +
          patrol_point("here", {}) + patrol_point("beyond", {0, 0, 20}) +
          player("p", {0, 0, 6},
                 doing(0.2, "use = true, place = [0, 0, 6]") + doing(0.5, "leave = true")),
      tuned("charger", "circles.engage = 0.1"));
  EXPECT_GT(play.at("m", 2.2).z, 4);
  EXPECT_THAT(play.details("m", EventKind::arrive), ElementsAre("here"));
}

TEST(Charger, StalksForASecondThenDashesToThePlayerAndHurtsThemOnce) {
  const Play play(yard(), one("charger", 2.5) + player("p", {0, 0, 7.9}));
  const double charge = play.entered("m", "charge");
  EXPECT_NEAR(charge - play.entered("m", "stalk"), 1, 0.001);
  EXPECT_NEAR(play.speed("m", 0.1, 0.9), 1, 0.01);
  EXPECT_NEAR(play.speed("m", charge, charge + 0.4), 12, 0.01);
  ASSERT_EQ(play.hits("m").size(), 1);
  EXPECT_EQ(play.lines("m", EventKind::damage)[0].value, 25);
  EXPECT_THAT(play.states("m"), ElementsAre("patrol", "stalk", "charge", "stalk"));
}

TEST(Charger, LeadsAMovingPlayerAndCannotSteer) {
  const std::string crossing = step(0, "walk_to", {30, 0, 6});
  const Play held(yard(), one("charger", 2) + player("p", {-3, 0, 6}, crossing));
  EXPECT_EQ(held.hits("m").size(), 1);
  const Play turned(
      yard(),
      one("charger", 2) + player("p", {-3, 0, 6}, crossing + step(1.1, "walk_to", {-30, 0, 6})));
  EXPECT_THAT(turned.hits("m"), IsEmpty());
  EXPECT_LT(glm::distance(turned.at("m", 1.7), held.at("m", 1.7)), 0.5);
  EXPECT_EQ(turned.pose("m", 1.1).facing, turned.pose("m", 1.4).facing);
}

TEST(Charger, HurtsEachPlayerThatItSweepsEvenAtALowTickRate) {
  const Play play(yard(), lasting(2, "tick_rate = 10") + monster("charger", "m", {}) +
                              player("target", {0, 0, 7.5}) +
                              player("crowd", {30, 0, 0}, step(0.5, "place", {0.3, 0, 4})) +
                              "count = 9\n" +
                              player("clear", {30, 0, 0}, step(0.5, "place", {1, 0, 5})));
  const auto victims = play.details("m", EventKind::damage);
  EXPECT_EQ(victims.size(), 10);
  EXPECT_EQ(std::set(victims.begin(), victims.end()).size(), 10);
  EXPECT_THAT(victims, Not(Contains("clear")));
}

TEST(Charger, StopsAtAWall) {
  // The player runs at a wall, so the meeting would be beyond it.
  const Play play(yard().box({-9, 0, 12}, {9, 3, 13}),
                  one("charger", 2.5) + player("p", {0, 0, 5}, step(0, "sprint_to", {0, 0, 11.5})));
  EXPECT_NEAR(play.at("m", play.times("m", EventKind::state, "stalk").at(1)).z, 11.7, 0.15);
}

TEST(Charger, DistanceNeverCancelsAChargeAndDecidesOnlyWhenItStops) {
  const auto states_after = [](const std::string& steps) {
    const Play play(yard(), one("charger", 2.5) +
                                player("p", {0, 0, 7.9}, step(1.1, "place", {30, 0, 30}) + steps));
    EXPECT_GT(play.at("m", 1.6).z, 7.8);
    return play.states("m");
  };
  EXPECT_THAT(states_after(""), ElementsAre("patrol", "stalk", "charge", "patrol"));
  EXPECT_THAT(states_after(step(1.5, "place", {0, 0, 21})),
              ElementsAre("patrol", "stalk", "charge", "stalk"));
}

TEST(Charger, ChargesOnlyAlongAClearLine) {
  const Play play(yard().box({-3, 0, 3}, {3, 3, 3.3}), one("charger", 8) + player("p", {0, 0, 5}));
  EXPECT_GT(play.entered("m", "charge"), 4);
}

TEST(Charger, BacksOutOfAPlayerOnWhomItsChargeEnded) {
  const Play play(yard(), one("charger", 2.5) + player("p", {0, 0, 7}));
  EXPECT_LT(play.gap("m", "p", play.times("m", EventKind::state, "stalk").at(1)), 0.1);
  EXPECT_GT(play.gap("m", "p", 2.4), 0.6);
}

}  // namespace
}  // namespace ghould
