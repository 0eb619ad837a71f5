#include <array>

#include "tests/scenario/play.h"

namespace ghould {
namespace {

// A wanderer in this pen stays within half a metre of the origin. It can see out, and not get out.
LevelBuilder pen() {
  return yard().floor({-0.8, -0.8}, {0.8, 0.8}, 2.2F);
}

TEST(Wanderer, CannotMoveNoticeTouchOrBeHurtForThreeSeconds) {
  const Play play(yard(),
                  lasting(5) + monster("wanderer", "w", {}) +
                      player("p", {0, 0, 0.5}, "{ t = 2.9, kill = 'w' }, { t = 4, kill = 'w' }"));
  EXPECT_EQ(play.at("w", 2.95), play.at("w", 0));
  EXPECT_THAT(play.states("w"), ElementsAre("spawning", "wander", "chase"));
  EXPECT_NEAR(play.entered("w", "wander"), 3, 0.001);
  EXPECT_THAT(play.hits("w"), ElementsAre(soon_after(3), soon_after(4)));
  EXPECT_THAT(play.times("w", EventKind::death), ElementsAre(4));
}

TEST(Wanderer, EachKindWandersAndChasesAtItsOwnSpeed) {
  for (const auto& [type, speed] : {std::pair{"wanderer", 2.5}, {"fast_wanderer", 4.5}}) {
    const Play alone(yard(), lasting(60) + monster(type, "w", {}));
    EXPECT_NEAR(alone.speed("w", 4, 60), speed, 0.03);
    const Play chasing(yard(), lasting(5) + monster(type, "w", {}) + player("p", {0, 0, 9.5}));
    EXPECT_NEAR(chasing.speed("w", 3.3, 4.5), speed, 0.01);
  }
}

TEST(Wanderer, GoesEverywhereThatItCanReachInProportionToArea) {
  // Two rooms of 100 and 300 square metres and an island. It turns round only at its goals.
  const Play play(LevelBuilder().floor({0, 0}, {40.8, 10.8}).floor({0, 20}, {40, 40}),
                  lasting(3000) + monster("fast_wanderer", "w", {5, 0, 5}));
  std::array<int, 4> goals{};
  for (int tick = 100; tick < 90'000; ++tick) {
    const EntityState& pose = play.pose("w", tick / 30.0);
    ASSERT_LT(pose.position.z, 11);
    const Vec2 next = direction_from_yaw(play.pose("w", (tick + 1) / 30.0).facing);
    if (glm::dot(direction_from_yaw(pose.facing), next) < 0.9999F) {
      ++goals.at(static_cast<std::size_t>(pose.position.x / 10.2F));
    }
  }
  const int total = goals[0] + goals[1] + goals[2] + goals[3];
  ASSERT_GT(total, 700);
  for (const int count : goals) {
    EXPECT_NEAR(static_cast<double>(count) / total, 0.25, 0.05);
  }
}

TEST(Wanderer, SeesInACircleOfTenThatWallsDoNotBlock) {
  const auto notices = [](const LevelBuilder& level, Vec3 at) {
    const Play play(level, lasting(3.2) + monster("wanderer", "w", {}) + player("p", at),
                    tuned("wanderer", "states.wander.speed = 0.01"));
    return play.entered("w", "chase") > 0;
  };
  EXPECT_TRUE(notices(yard(), {0, 0, -9.9}));
  EXPECT_FALSE(notices(yard(), {0, 0, -10.1}));
  EXPECT_TRUE(notices(yard().box({-9, 0, 3}, {9, 3, 4}), {0, 0, 8}));
  EXPECT_FALSE(notices(yard().floor({-9, -9}, {9, 9}, 3), {0, 3, 1}));
}

TEST(Wanderer, ChasesOnForThreeSecondsAfterThePlayerLeavesTheCircle) {
  const Play play(yard(), lasting(9) + monster("wanderer", "w", {}) +
                              player("p", {0, 0, 8}, step(4, "place", {30, 0, 2})));
  EXPECT_THAT(play.states("w"), ElementsAre("spawning", "wander", "chase", "wander"));
  EXPECT_THAT(play.times("w", EventKind::state, "wander").at(1), soon_after(7));
  EXPECT_NEAR(play.at("w", 7).x, 7.5, 0.2);
}

TEST(Wanderer, ComingBackCancelsTheTimer) {
  const Play play(yard(), lasting(11) + monster("wanderer", "w", {}) +
                              player("p", {0, 0, 8},
                                     step(4, "place", {30, 0, 2}) + step(6.5, "place", {14, 0, 2}) +
                                         step(6.8, "place", {30, 0, 2})));
  EXPECT_THAT(play.times("w", EventKind::state, "wander"), ElementsAre(3, soon_after(9.8)));
}

TEST(Wanderer, GivesUpOnAPlayerThatItCannotReach) {
  const Play play(pen(),
                  lasting(12) + monster("wanderer", "w", {0, 2.2, 0}) + player("p", {0, 0, 5}));
  EXPECT_THAT(play.states("w"), ElementsAre("spawning", "wander", "chase", "wander"));
  EXPECT_THAT(play.times("w", EventKind::state, "wander").at(1), soon_after(6, 0.5));
}

TEST(Wanderer, ItsTouchDoesTenOnceASecondFromABodysDistance) {
  const Play play(yard(), lasting(9) + monster("wanderer", "w", {}) + player("p", {0, 0, 5}));
  const auto hits = play.lines("w", EventKind::damage);
  ASSERT_EQ(hits.size(), 5);
  EXPECT_GT(play.gap("w", "p", hits[0].t - 0.1), 0.8);
  for (std::size_t hit = 0; hit < hits.size(); ++hit) {
    EXPECT_EQ(hits[hit].value, 10);
    EXPECT_NEAR(hits[hit].t - hits[0].t, static_cast<double>(hit), 0.001);
  }
  EXPECT_THAT(play.gap("w", "p", 9), AllOf(testing::Gt(0.6), testing::Lt(0.8)));
  EXPECT_EQ(play.at("p", 9), play.at("p", 0));
}

TEST(Wanderer, KeepsHurtingAPlayerWhoWalksOnAtAnyTickRate) {
  for (const char* rate : {"tick_rate = 10", "tick_rate = 30", "tick_rate = 60"}) {
    const Play play(yard(), lasting(11.9, rate) + monster("fast_wanderer", "w", {}) +
                                player("p", {0, 0, 0.7}, step(3, "walk_to", {0, 0, 31})));
    EXPECT_EQ(play.hits("w").size(), 9) << rate;
  }
}

TEST(Wanderer, DoesNotTouchThroughAWall) {
  const Play play(yard().box({-32, 0, 2}, {32, 3, 2.05}),
                  lasting(6) + monster("wanderer", "w", {}) + player("p", {0, 0, 2.2}),
                  tuned("wanderer", "radius = 0.7"));
  EXPECT_LT(play.gap("w", "p", 5), 1.15);
  EXPECT_THAT(play.hits("w"), IsEmpty());
}

}  // namespace
}  // namespace ghould
