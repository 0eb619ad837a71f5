#include "tests/scenario/play.h"

namespace ghould {
namespace {

std::string shooter_for(double seconds) {
  return lasting(seconds) + monster("shooter", "s", {});
}

TEST(Shooter, StandsStillAndFiresARealProjectileEveryOneAndAHalfSeconds) {
  const Play play(yard(), shooter_for(5.5) + player("p", {0, 0, 7.5}));
  const auto shots = play.times("s", EventKind::cue, "shot");
  EXPECT_THAT(shots, ElementsAre(soon_after(0), soon_after(1.5), soon_after(3), soon_after(4.5)));
  EXPECT_EQ(play.at("s", 5.5), play.at("s", 0));
  EXPECT_NEAR(play.speed("projectile", 0.1, 0.4), 15, 0.05);
  ASSERT_EQ(play.hits("s").size(), 4);
  EXPECT_NEAR(play.hits("s")[0] - shots[0], 7.1 / 15, kTick);
  EXPECT_EQ(play.lines("s", EventKind::damage)[0].value, 15);
  EXPECT_FALSE(play.has("projectile", 1));
}

TEST(Shooter, HitsAPlayerWhoHoldsCourseAndMissesOneWhoTurns) {
  for (const char* gait : {"crouch_to", "walk_to", "sprint_to"}) {
    const std::string crossing = step(0, gait, {30, 0, 7});
    EXPECT_EQ(Play(yard(), shooter_for(1) + player("p", {-2, 0, 7}, crossing)).hits("s").size(), 1)
        << gait;
    EXPECT_THAT(Play(yard(), shooter_for(1) +
                                 player("p", {-2, 0, 7}, crossing + step(0.1, gait, {-30, 0, 7})))
                    .hits("s"),
                IsEmpty())
        << gait;
  }
}

TEST(Shooter, AWallStopsItsProjectile) {
  const Play play(yard().box({1, 0, 5}, {9, 3, 5.05}),
                  shooter_for(1) + player("p", {0, 0, 7}, step(0, "sprint_to", {30, 0, 7})));
  EXPECT_EQ(play.times("s", EventKind::cue, "shot").size(), 1);
  EXPECT_THAT(play.hits("s"), IsEmpty());
  EXPECT_FALSE(play.has("projectile", 0.5));
}

TEST(Shooter, ApproachesOutsideTheEngageCircleAndPatrolsOutsideTheDisengageCircle) {
  const Play play(yard(), shooter_for(7) + player("p", {0, 0, 7},
                                                  step(1, "place", {0, 0, 13.5}) +
                                                      step(5, "place", {0, 0, 21})));
  EXPECT_THAT(play.states("s"), ElementsAre("patrol", "shoot", "approach", "shoot", "patrol"));
  EXPECT_THAT(play.gap("s", "p", 4.9), AllOf(testing::Lt(8), testing::Gt(6.5)));
  EXPECT_THAT(play.entered("s", "patrol"), soon_after(5));
}

TEST(Shooter, DoesNotFlickerAtTheEdgeOrFireFasterForIt) {
  std::string dithering;
  for (int beat = 1; beat < 40; ++beat) {
    dithering += step(beat * 0.2, "place", {0, 0, beat % 2 == 0 ? 7.9 : 8.1});
  }
  const Play play(yard(), shooter_for(8) + player("p", {0, 0, 7.9}, dithering));
  EXPECT_THAT(play.states("s"), ElementsAre("patrol", "shoot", "approach", "shoot"));
  EXPECT_EQ(play.times("s", EventKind::cue, "shot").size(), 6);
}

TEST(Shooter, ComesRoundAWallBeforeItFires) {
  const Play play(yard().box({-3, 0, 3}, {3, 3, 3.3}), shooter_for(4) + player("p", {0, 0, 5}));
  EXPECT_THAT(play.states("s"), ElementsAre("patrol", "approach", "shoot"));
  EXPECT_EQ(play.hits("s").size(), play.times("s", EventKind::cue, "shot").size());
  EXPECT_THAT(play.hits("s"), Not(IsEmpty()));
}

}  // namespace
}  // namespace ghould
