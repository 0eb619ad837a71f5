#include "tests/scenario/play.h"

namespace ghould {
namespace {

// The ghoul stands at the origin, facing +Z.
bool is_seen(const LevelBuilder& level, Vec3 at, const std::string& steps = {}) {
  const Play play(level, lasting(1) + monster("ghoul", "g", {}) + player("p", at, steps));
  return play.entered("g", "chase") > 0;
}

Vec3 bearing(float degrees, float distance) {
  return at_height(direction_from_degrees(degrees) * distance, 0);
}

TEST(GhoulSight, ReachesFortyFiveDegreesToEachSide) {
  EXPECT_TRUE(is_seen(yard(), bearing(44, 10)));
  EXPECT_TRUE(is_seen(yard(), bearing(-44, 10)));
  EXPECT_FALSE(is_seen(yard(), bearing(46, 10)));
  EXPECT_FALSE(is_seen(yard(), bearing(-46, 10)));
  EXPECT_FALSE(is_seen(yard(), bearing(180, 2)));
}

TEST(GhoulSight, ReachesTwentyMetres) {
  EXPECT_TRUE(is_seen(yard(), bearing(30, 19.9F)));
  EXPECT_FALSE(is_seen(yard(), bearing(30, 20.1F)));
}

TEST(GhoulSight, AWallStopsIt) {
  EXPECT_FALSE(is_seen(yard().box({-3, 0, 5}, {3, 3, 5.1}), {0, 0, 10}));
}

TEST(GhoulSight, LowCoverHidesOnlyACrouchingPlayer) {
  const LevelBuilder level = yard().box({-3, 0, 9}, {3, 1.2, 9.3});
  EXPECT_TRUE(is_seen(level, {0, 0, 10}));
  EXPECT_FALSE(is_seen(level, {0, 0, 10}, step(0, "crouch_to", {0, 0, 10})));
  EXPECT_TRUE(is_seen(yard(), {0, 0, 10}, step(0, "crouch_to", {0, 0, 10})));
}

TEST(GhoulSight, TheHeadTheChestOrTheFeetAloneIsEnough) {
  const auto screen_with_slit = [](float bottom, float top) {
    return yard().box({-3, -1, 9.5}, {3, bottom, 9.55}).box({-3, top, 9.5}, {3, 4, 9.55});
  };
  EXPECT_TRUE(is_seen(screen_with_slit(1.6F, 1.8F), {0, 0, 10}));
  EXPECT_TRUE(is_seen(screen_with_slit(1.1F, 1.3F), {0, 0, 10}));
  EXPECT_TRUE(is_seen(screen_with_slit(0.1F, 0.4F), {0, 0, 10}));
  EXPECT_FALSE(is_seen(screen_with_slit(2.0F, 2.4F), {0, 0, 10}));
}

TEST(GhoulSight, LooksFromItsHead) {
  EXPECT_TRUE(is_seen(yard().box({-3, 0, 0.8}, {3, 1.6, 0.9}), {0, 0, 10}));
  EXPECT_FALSE(is_seen(yard().box({-3, 0, 0.8}, {3, 1.8, 0.9}), {0, 0, 10}));
}

TEST(GhoulSight, CrossesAPitAndReachesABalconyButNotThroughAFloor) {
  EXPECT_TRUE(is_seen(LevelBuilder().floor({-5, -5}, {5, 3}).floor({-5, 8}, {5, 15}), {0, 0, 10}));
  EXPECT_TRUE(is_seen(yard().floor({-5, 9}, {5, 15}, 4), {0, 4, 10}));
  EXPECT_FALSE(is_seen(yard().floor({-5, -5}, {5, 15}, 4), {0, 4, 10}));
}

TEST(GhoulSight, NoticesWithinATenthOfASecondWheneverThePlayerAppears) {
  for (const char* rate : {"tick_rate = 30", "tick_rate = 10", "tick_rate = 64"}) {
    for (const double t : {1.0, 1.03, 1.07}) {
      const Play play(LevelBuilder().floor({-3, -9}, {3, 9}),
                      lasting(2, rate) + monster("ghoul", "g", {}) +
                          player("p", {0, 0, -8}, step(t, "place", {0, 0, 8})));
      EXPECT_THAT(play.entered("g", "chase"), soon_after(t, 0.135)) << rate;
    }
  }
}

TEST(GhoulSight, SpotsAPlayerWhoRoundsACorner) {
  // The corner hides x < 0, which the player leaves after a second.
  const Play play(yard().box({-9, 0, 5}, {0, 3, 6}),
                  lasting(2) + monster("ghoul", "g", {}) +
                      player("p", {-3, 0, 10}, step(0, "walk_to", {5, 0, 10})));
  EXPECT_THAT(play.entered("g", "chase"), soon_after(1));
}

}  // namespace
}  // namespace ghould
