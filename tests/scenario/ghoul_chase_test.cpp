#include "tests/scenario/play.h"

namespace ghould {
namespace {

// A corridor so long that a ghoul which starts at the origin is never near its far end.
LevelBuilder long_hall() {
  return LevelBuilder().floor({-4, -30}, {4, 200});
}

// The player is seen at once, and from t = 0.5 is far out of sight.
std::string seen_then_gone(double seconds, const std::string& steps = {}) {
  return lasting(seconds) + monster("ghoul", "g", {}) +
         player("p", {0, 0, 15}, step(0.5, "place", {0, 0, 190}) + steps);
}

TEST(GhoulChase, RunsAtFiveThenTiresAfterTenSeconds) {
  const Play play(long_hall(), seen_then_gone(15));
  const double began = play.entered("g", "chase");
  EXPECT_NEAR(play.speed("g", 1, 10), 5, 0.01);
  EXPECT_NEAR(play.speed("g", 11, 15), 4.5, 0.01);
  EXPECT_THAT(play.details("g", EventKind::animation), ElementsAre("walk", "chase", "tired_chase"));
  EXPECT_THAT(play.times("g", EventKind::animation, "tired_chase"),
              ElementsAre(DoubleNear(began + 10, 0.001)));
}

TEST(GhoulChase, TheEarliestEscapeIsAtFifteenSeconds) {
  const Play play(long_hall(), seen_then_gone(17));
  EXPECT_THAT(play.states("g"), ElementsAre("patrol", "chase", "patrol"));
  EXPECT_NEAR(play.entered("g", "patrol") - play.entered("g", "chase"), 15, 0.001);
  EXPECT_EQ(play.details("g", EventKind::animation).back(), "walk");
}

TEST(GhoulChase, ASightingRestartsTheFiveSecondsButNotTheTen) {
  // At t = 13 the ghoul is near z = 63.
  const Play play(long_hall(), seen_then_gone(20, step(13, "place", {0, 0, 80}) +
                                                      step(13.5, "place", {0, 0, 190})));
  EXPECT_THAT(play.entered("g", "patrol"), soon_after(18.5));
  EXPECT_NEAR(play.speed("g", 14, 18), 4.5, 0.01);
}

TEST(GhoulChase, SeesInEveryDirectionToTheSameRange) {
  // It runs along +Z towards the far end of a low fence, and at t = 13 is near z = 63.
  const LevelBuilder level =
      LevelBuilder().floor({-4, -30}, {30, 120}).box({2, 0, -30}, {2.2, 0.8, 117});
  const auto gives_up_at = [&](float x) {
    const Play play(level,
                    lasting(20) + monster("ghoul", "g", {}) +
                        player("p", {3, 0, 15},
                               step(0.5, "place", {29, 0, -25}) + step(13, "place", {x, 0, 55}) +
                                   step(13.3, "place", {29, 0, -25})));
    return play.entered("g", "patrol");
  };
  EXPECT_THAT(gives_up_at(10), soon_after(18.3));
  EXPECT_THAT(gives_up_at(25), soon_after(15));
}

TEST(GhoulChase, FollowsTheTruePositionRoundAWallByTheShortestWay) {
  const Play play(yard().box({-4, 0, 6}, {12, 3, 7}),
                  lasting(5) + monster("ghoul", "g", {}) +
                      player("p", {0, 0, 5.5}, step(0.1, "place", {0, 0, 9})));
  const Play hidden(yard().box({-4, 0, 6}, {12, 3, 7}),
                    lasting(5) + monster("ghoul", "g", {}) +
                        player("p", {0, 0, 5.5}, step(0.1, "place", {10, 0, 9})));
  EXPECT_LT(play.at("g", 1.4).x, -3);
  EXPECT_GT(hidden.at("g", 2.5).x, 10);
  EXPECT_GT(play.entered("g", "attack"), 1.5);
  EXPECT_GT(hidden.entered("g", "attack"), 2.5);
}

TEST(GhoulChase, ClimbsStairsToAPlayerOnABalconyAbove) {
  const Play play(yard().floor({-5, 9}, {5, 15}, 4).stairs({13, 0, 12}, {5, 4, 12}, 2, 20),
                  lasting(9) + monster("ghoul", "g", {}) + player("p", {0, 4, 10}));
  ASSERT_THAT(play.hits("g"), Not(IsEmpty()));
  EXPECT_GT(play.at("g", play.entered("g", "attack")).y, 3.5);
}

TEST(GhoulChase, GoesAsNearAsItCanToAPlayerOutOfReachThenGivesUp) {
  const Play play(yard().box({-2, 0, 10}, {2, 3, 14}),
                  lasting(24) + monster("ghoul", "g", {}) + player("p", {0, 3, 10.5}));
  EXPECT_LT(glm::distance(play.at("g", 5), Vec3(0, 0, 9.6)), 0.3);
  EXPECT_THAT(play.states("g"), ElementsAre("patrol", "chase", "patrol"));
  EXPECT_THAT(play.entered("g", "patrol"), soon_after(15));
}

TEST(GhoulChase, GivesUpOnAPlayerInPlainSightAcrossAPitUntilTheyComeOver) {
  const Play play(LevelBuilder().floor({-9, -9}, {9, 5}).floor({-9, 12}, {9, 16}),
                  lasting(22) + monster("ghoul", "g", {}) +
                      player("p", {0, 0, 14}, step(20, "place", {0, 0, 4.5})));
  EXPECT_THAT(play.times("g", EventKind::state, "patrol"), ElementsAre(0, soon_after(15)));
  EXPECT_THAT(play.times("g", EventKind::state, "chase"),
              ElementsAre(soon_after(0), soon_after(20)));
}

TEST(GhoulChase, TakesTheNearestPlayerAndKeepsThem) {
  const Play play(yard(), lasting(5) + monster("ghoul", "g", {}) + player("far", {-3, 0, 18}) +
                              player("near", {3, 0, 16}) +
                              player("late", {0, 0, -20}, step(1, "place", {1, 0, 8})));
  EXPECT_THAT(play.details("g", EventKind::damage), ElementsAre("near"));
}

TEST(GhoulChase, DeadAndDepartedPlayersAreNoTargets) {
  for (const char* ending : {"{ t = 1, leave = true }", "{ t = 1, kill = 'p' }"}) {
    const Play play(yard(),
                    lasting(5) + monster("ghoul", "g", {}) + mortal("p", {0, 0, 18}, ending));
    EXPECT_THAT(play.states("g"), ElementsAre("patrol", "chase", "patrol"));
    EXPECT_THAT(play.entered("g", "patrol"), soon_after(1));
  }
}

TEST(GhoulChase, ANewTargetStartsANewClock) {
  const Play play(long_hall(), seen_then_gone(14, "{ t = 11, leave = true }") +
                                   player("q", {0, 0, 199}, step(10.5, "place", {0, 0, 72})));
  EXPECT_THAT(play.details("g", EventKind::animation),
              ElementsAre("walk", "chase", "tired_chase", "chase", "attack"));
}

}  // namespace
}  // namespace ghould
