#include "tests/scenario/play.h"

namespace ghould {
namespace {

// A brute that notices nobody, and so stands still.
DataFiles dummies() {
  return tuned("brute", "circles = { engage = 0, disengage = 0 }");
}

std::vector<std::string> shot_by(const LevelBuilder& level, const std::string& cast,
                                 const std::string& steps) {
  return Play(level, lasting(1) + cast + player("p", {}, steps), dummies())
      .details("p", EventKind::damage);
}

TEST(PlayerGun, HitsTheFirstMonsterOnItsLineWithinRange) {
  const std::string far = monster("brute", "far", {0, 0, 20});
  const std::string at_far = doing(0.1, "shoot = 'far'");
  EXPECT_THAT(shot_by(yard(), far + monster("brute", "near", {0.2, 0, 10}), at_far),
              ElementsAre("near"));
  EXPECT_THAT(shot_by(yard(), far + monster("brute", "aside", {0.4, 0, 10}), at_far),
              ElementsAre("far"));
  EXPECT_THAT(shot_by(yard(), monster("brute", "far", {30, 0, 30}), at_far), IsEmpty());
  EXPECT_THAT(shot_by(yard(), far, doing(0.1, "shoot = [0, 2.3, 20]")), IsEmpty());
}

TEST(PlayerGun, IsCheckedAgainstTheGeometryInThreeDimensions) {
  const std::string at_m = doing(0.1, "shoot = 'm'");
  const std::string brute = monster("brute", "m", {0, 0, 12});
  const LevelBuilder cover = yard().box({-3, 0, 1}, {3, 1.2, 1.3});
  EXPECT_THAT(shot_by(cover, brute, at_m), ElementsAre("m"));
  EXPECT_THAT(shot_by(cover, brute, step(0, "crouch_to", {}) + at_m), IsEmpty());
  EXPECT_THAT(shot_by(yard().floor({-4, 11}, {4, 15}, 4), monster("brute", "m", {0, 4, 12}), at_m),
              ElementsAre("m"));
  EXPECT_THAT(shot_by(yard().floor({-4, -4}, {4, 15}, 4), monster("brute", "m", {0, 4, 12}), at_m),
              IsEmpty());
  EXPECT_THAT(shot_by(divided_yard(), brute + marker("door", "door", {0, 0, 5}), at_m), IsEmpty());
}

TEST(PlayerGun, FiresAtItsOwnRateAndKillsLeavingABodyThatShotsPassOver) {
  std::string volley;
  for (int tick = 1; tick < 200; ++tick) {
    volley += doing(tick / 30.0, "shoot = [0, 1.5, 20]");
  }
  const Play play(yard(),
                  lasting(7) + monster("brute", "front", {0, 0, 10}) +
                      monster("brute", "back", {0, 0, 20}) + player("p", {}, volley),
                  dummies());
  const auto hits = play.lines("p", EventKind::damage);
  EXPECT_NEAR(hits.at(1).t - hits.at(0).t, 0.4, 0.001);
  EXPECT_EQ(play.pose("front", hits[0].t).health, 275);
  EXPECT_THAT(play.times("front", EventKind::death), ElementsAre(hits.at(11).t));
  EXPECT_EQ(hits.at(12).detail, "back");
  EXPECT_EQ(play.pose("front", 7).health, 0);
  EXPECT_EQ(play.at("front", 7), play.at("front", 0));
}

TEST(PlayerStrike, ReachesOnlyWhatIsNearInFrontAndInTheOpen) {
  const std::string swing = doing(0.1, "strike = [0, 1.5, 9]");
  EXPECT_THAT(shot_by(yard(), monster("brute", "m", {0.5, 0, 1.5}), swing), ElementsAre("m"));
  EXPECT_THAT(shot_by(yard(), monster("brute", "m", {0, 0, 2}), swing), IsEmpty());
  EXPECT_THAT(shot_by(yard(), monster("brute", "m", {0, 0, -1}), swing), IsEmpty());
  EXPECT_THAT(
      shot_by(yard().box({-3, 0, 0.7}, {3, 3, 0.8}), monster("brute", "m", {0, 0, 1.5}), swing),
      IsEmpty());
}

TEST(PlayerStrike, KillsAGuardFromBehindInSilence) {
  const Play play(yard(), lasting(20) + monster("guard", "victim", {}) +
                              monster("guard", "other", {5, 0, 5}) +
                              player("p", {0, 0, -1.2}, doing(1, "strike = 'victim'")));
  EXPECT_THAT(play.times("victim", EventKind::death), ElementsAre(soon_after(1)));
  EXPECT_THAT(play.alerts(), IsEmpty());
}

TEST(Combat, ASpawningWandererCannotBeHurt) {
  const Play play(yard(), lasting(4) + monster("wanderer", "w", {0, 0, 9}) +
                              player("p", {}, doing(1, "shoot = 'w'") + doing(3.1, "shoot = 'w'")));
  EXPECT_THAT(play.hits("p"), ElementsAre(soon_after(3.1)));
  EXPECT_EQ(play.pose("w", 4).health, 35);
}

TEST(Combat, AMonsterThatIsHurtTurnsOnItsAttacker) {
  const Play play(yard(), lasting(2) + monster("ghoul", "g", {0, 0, 15}) +
                              player("p", {}, doing(1, "shoot = 'g'")));
  EXPECT_THAT(play.entered("g", "chase"), soon_after(1));
}

}  // namespace
}  // namespace ghould
