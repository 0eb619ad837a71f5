#include "tests/scenario/play.h"

namespace ghould {
namespace {

std::string ghoul_for(double seconds) {
  return lasting(seconds) + monster("ghoul", "g", {});
}

TEST(GhoulAttack, StartsAtFourMetresHitsHalfwayRagesAndChasesOn) {
  const Play play(yard(), ghoul_for(6) + player("p", {0, 0, 12}, step(3, "place", {0, 0, 30})));
  const double start = play.entered("g", "attack");
  EXPECT_THAT(play.gap("g", "p", start - 1.0 / 30), AllOf(testing::Le(4), testing::Gt(3.8)));
  EXPECT_THAT(play.hits("g"), ElementsAre(DoubleNear(start + 0.6, 0.001)));
  EXPECT_EQ(play.lines("g", EventKind::damage).at(0).value, 40);
  EXPECT_THAT(play.details("g", EventKind::animation),
              ElementsAre("walk", "chase", "attack", "rage", "chase"));
  EXPECT_NEAR(play.entered("g", "rage"), start + 1.2, 0.001);
  EXPECT_THAT(play.times("g", EventKind::cue, "scream"), ElementsAre(play.entered("g", "rage")));
  EXPECT_NEAR(play.times("g", EventKind::state, "chase").at(1), start + 3.2, 0.001);
  EXPECT_EQ(play.at("g", start + 1.2), play.at("g", start + 3.1));
}

TEST(GhoulAttack, IsDrawnToAVictimWhoSprintsAwayAndFacesThem) {
  const Play play(yard(),
                  ghoul_for(2) + player("p", {0, 0, 3.9}, step(0.05, "sprint_to", {20, 0, 4})));
  ASSERT_THAT(play.hits("g"), ElementsAre(soon_after(0.6)));
  const double hit = play.hits("g").front();
  EXPECT_THAT(play.gap("g", "p", hit), AllOf(testing::Gt(0.6), testing::Lt(1.3)));
  const Vec2 towards = glm::normalize(plan(play.at("p", hit) - play.at("g", hit)));
  EXPECT_GT(glm::dot(direction_from_yaw(play.pose("g", hit).facing), towards), 0.999);
}

TEST(GhoulAttack, KeepsFacingItsVictimAfterTheBlow) {
  const Play play(yard(),
                  ghoul_for(1) + player("p", {0, 0, 3.5}, step(0.7, "place", {-5, 0, 2.8})));
  EXPECT_NEAR(degrees_from_yaw(play.pose("g", 0.9).facing), 270, 3);
}

TEST(GhoulAttack, HitsEvenAVictimWhoGetsBehindAWall) {
  const Play play(yard().box({-9, 0, 6}, {9, 3, 7}),
                  ghoul_for(1) + player("p", {0, 0, 3}, step(0.2, "place", {0, 0, 9})));
  EXPECT_THAT(play.hits("g"), ElementsAre(soon_after(0.6)));
  EXPECT_LT(play.at("g", 1).z, 6);
}

TEST(GhoulAttack, NeedsAClearLineAndTheSameFloor) {
  const auto attacks = [](const LevelBuilder& level, Vec3 hideout) {
    const Play play(level, ghoul_for(4) + player("p", {0, 0, 6}, step(0.1, "place", hideout)));
    return play.entered("g", "attack") > 0;
  };
  EXPECT_FALSE(attacks(yard().box({-32, 0, -1.2}, {32, 3, -1}), {0, 0, -2}));
  EXPECT_TRUE(attacks(yard().box({-32, 0, -1.2}, {32, 1, -1}), {0, 0, -2}));
  EXPECT_FALSE(attacks(yard().floor({-9, -9}, {9, -1}, 2.7F), {0, 2.7, -1.5}));
  EXPECT_TRUE(attacks(yard().floor({-9, -9}, {9, -1}, 2.3F), {0, 2.3, -1.5}));
}

TEST(GhoulAttack, TheChaseClockRunsOnThroughAttackAndRage) {
  const Play play(LevelBuilder().floor({-4, -4}, {4, 120}),
                  ghoul_for(16) + player("p", {0, 0, 3}, step(4, "place", {0, 0, 115})));
  EXPECT_EQ(play.hits("g").size(), 2);
  EXPECT_THAT(play.times("g", EventKind::animation, "tired_chase"), ElementsAre(soon_after(10)));
  EXPECT_THAT(play.entered("g", "patrol"), soon_after(15));
}

TEST(GhoulAttack, PlaysToItsEndWithNoHitWhenTheVictimLeaves) {
  const Play play(yard(), ghoul_for(4) + player("p", {0, 0, 3}, "{ t = 0.3, leave = true }") +
                              player("bystander", {0, 0, -2}, "{ t = 3, leave = true }"));
  EXPECT_THAT(play.hits("g"), IsEmpty());
  EXPECT_THAT(play.states("g"), ElementsAre("patrol", "chase", "attack", "rage", "patrol"));
  EXPECT_THAT(play.entered("g", "patrol"), soon_after(3.2));
}

TEST(GhoulAttack, AKilledGhoulLandsNoBlowAndLiesStill) {
  const Play play(yard(), ghoul_for(3) + player("p", {0, 0, 3}, "{ t = 0.3, kill = 'g' }"));
  EXPECT_THAT(play.times("g", EventKind::death), ElementsAre(soon_after(0.3, 0)));
  EXPECT_THAT(play.hits("g"), IsEmpty());
  EXPECT_EQ(play.at("g", 0.3), play.at("g", 3));
  EXPECT_EQ(play.pose("g", 3).health, 0);
}

TEST(GhoulAttack, ItsDurationIsLengthOverSpeedWithinLimitsAndTheHitScalesWithIt) {
  struct Case {
    const char* clip;
    double duration;
  };
  for (const Case& sample : {Case{"{ speed = 0.5 }", 2.4},
                             {"{ speed = 2 }", 0.6},
                             {"{ speed = 0.5, max_duration = 2 }", 2},
                             {"{ speed = 2, min_duration = 1 }", 1}}) {
    const Play play(yard(), ghoul_for(2.5) + player("p", {0, 0, 3}),
                    tuned("ghoul", std::string("clips.attack = ") + sample.clip));
    const double start = play.entered("g", "attack");
    EXPECT_NEAR(play.entered("g", "rage") - start, sample.duration, 0.001) << sample.clip;
    EXPECT_NEAR(play.hits("g").at(0) - start, sample.duration / 2, 0.001) << sample.clip;
    EXPECT_NEAR(play.pose("g", start).animation.speed, 1.2 / sample.duration, 0.001);
  }
}

TEST(GhoulAttack, DistanceDamageAndSpeedAreData) {
  const Play play(yard(), ghoul_for(3) + player("p", {0, 0, 18}), tuned("ghoul", R"(
    states.chase = { speed = 8, next.attack.target_in_reach = 2 }
    states.attack.damage = 7)"));
  EXPECT_NEAR(play.speed("g", 0.5, 1.5), 8, 0.01);
  EXPECT_THAT(play.entered("g", "attack"), soon_after(2));
  EXPECT_EQ(play.lines("g", EventKind::damage).at(0).value, 7);
}

}  // namespace
}  // namespace ghould
