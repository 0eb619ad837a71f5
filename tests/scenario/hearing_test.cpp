#include "server/content/load_stage.h"
#include "server/sim/match.h"
#include "tests/scenario/play.h"

namespace ghould {
namespace {

// Whether a guard at the origin, who faces +Z and sees nothing, hears what the player does.
bool is_heard(const LevelBuilder& level, Vec3 at, const std::string& steps,
              const std::string& markers = {}) {
  const Play play(level, lasting(3) + monster("guard", "g", {}) + markers + player("p", at, steps),
                  tuned("guard", "sight = false"));
  return play.entered("g", "search") > 0;
}

TEST(Hearing, ANoiseCarriesAsFarAsItsRange) {
  EXPECT_TRUE(is_heard(yard(), {0, 0, -24.8}, doing(1, "noise = 25")));
  EXPECT_FALSE(is_heard(yard(), {0, 0, -25.2}, doing(1, "noise = 25")));
}

TEST(Hearing, ItTravelsAlongWalkableRoutes) {
  // Round the end of this wall it is 21 m.
  const LevelBuilder level = yard().box({-32, 0, 2}, {9.5, 3, 2.3});
  EXPECT_TRUE(is_heard(level, {0, 0, 4}, doing(1, "noise = 22")));
  EXPECT_FALSE(is_heard(level, {0, 0, 4}, doing(1, "noise = 19")));
  EXPECT_FALSE(is_heard(yard().floor({-5, -5}, {5, 5}, 3), {0, 3, 1}, doing(1, "noise = 100")));
}

TEST(Hearing, AShutDoorMufflesIt) {
  const std::string shut = marker("door", "door", {0, 0, 5});
  EXPECT_TRUE(is_heard(divided_yard(), {0, 0, 10}, doing(1, "noise = 11"), shut + "open = true\n"));
  EXPECT_FALSE(is_heard(divided_yard(), {0, 0, 10}, doing(1, "noise = 19"), shut));
  EXPECT_TRUE(is_heard(divided_yard(), {0, 0, 10}, doing(1, "noise = 21"), shut));
}

TEST(Hearing, SprintsShotsDoorsAndDecoysAreHeardAndWalkingIsNot) {
  EXPECT_FALSE(is_heard(yard(), {-4, 0, 3}, step(0, "walk_to", {4, 0, 3})));
  EXPECT_TRUE(is_heard(yard(), {-4, 0, 10}, step(0, "sprint_to", {4, 0, 10})));
  EXPECT_FALSE(is_heard(yard(), {-4, 0, 13}, step(0, "sprint_to", {4, 0, 13})));
  EXPECT_TRUE(is_heard(yard(), {25, 0, 25}, doing(1, "shoot = [30, 1, 30]")));
  EXPECT_TRUE(is_heard(divided_yard(), {0, 0, 6}, doing(1, "use = true"),
                       marker("door", "door", {0, 0, 5})));
  EXPECT_TRUE(is_heard(yard(), {0, 0, 25}, doing(0.1, "toss = [0, 10, 10]")));
  EXPECT_FALSE(is_heard(yard(), {0, 0, 16}, doing(0.1, "toss = [0, 10, 30]")));
}

TEST(Hearing, ADecoyDrawsAGuardToWhereItLands) {
  const Play play(yard().box({10, 0, -9}, {11, 6, 9}),
                  lasting(7) + monster("guard", "g", {}) +
                      player("p", {0, 0, -6}, doing(0.1, "toss = [10, 4, -6]")),
                  tuned("guard", "sight = false\nstates.search.radius = 0"));
  EXPECT_LT(glm::distance(play.at("g", 6.5), Vec3(9.5, 0, -6)), 0.7);
}

TEST(Hearing, AVoiceCarriesInProportionToItsLevelAndNoFurtherThanTheLimit) {
  const auto hears = [](float distance, std::uint8_t voice) {
    Match match(
        load_stage(yard().bake({}, {{.kind = MarkerKind::monster, .type = "guard", .at = Vec3(0)}}),
                   30),
        0);
    const EntityId player = match.add_player("p");
    match.teleport(player, *match.stage().nav().locate({0, 0, -distance}));
    for (int tick = 0; tick < 10; ++tick) {
      match.set_input(player, {.voice = voice});
      match.step();
    }
    return match.alert_level() == 2;
  };
  EXPECT_TRUE(hears(17.5F, 255));
  EXPECT_FALSE(hears(18.5F, 255));
  EXPECT_TRUE(hears(8.5F, 128));
  EXPECT_FALSE(hears(9.5F, 128));
}

TEST(Hearing, AnyTypeCanBeGivenEars) {
  const std::string script =
      lasting(2) + monster("ghoul", "g", {}) + player("p", {0, 0, -15}, doing(1, "noise = 10"));
  EXPECT_THAT(Play(yard(), script).states("g"), ElementsAre("patrol"));
  EXPECT_THAT(Play(yard(), script, tuned("ghoul", "ears = { hunts = true, keenness = 2 }"))
                  .entered("g", "chase"),
              soon_after(1));
}

TEST(Civilian, StrollsRunsFromGunshotsAndCalmsDown) {
  const Play play(yard(),
                  lasting(32) + monster("civilian", "c", {}) +
                      player("p", {0, 0, 3},
                             step(1, "sprint_to", {0, 0, -3}) + doing(20, "shoot = [0, 9, 9]")));
  EXPECT_THAT(play.states("c"), ElementsAre("stroll", "flee", "stroll"));
  EXPECT_THAT(play.speed("c", 0, 19), AllOf(testing::Gt(0.6), testing::Le(1.2)));
  EXPECT_THAT(play.entered("c", "flee"), soon_after(20));
  EXPECT_GT(play.gap("c", "p", 23), play.gap("c", "p", 20) + 8);
  EXPECT_THAT(play.entered("c", "stroll"), soon_after(28));
}

TEST(Civilian, RunsFromAGuardsGunToo) {
  const Play play(yard(), lasting(3) + monster("guard", "g", {}) +
                              monster("civilian", "c", {9, 0, 0}) + player("p", {0, 0, 8}));
  EXPECT_THAT(play.entered("c", "flee"), soon_after(play.times("g", EventKind::cue, "shot").at(0)));
}

}  // namespace
}  // namespace ghould
