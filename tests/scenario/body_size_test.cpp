#include <fmt/core.h>

#include "server/content/load_stage.h"
#include "server/level/bake_file.h"
#include "tests/scenario/play.h"
#include "tests/support/error_from.h"

namespace ghould {
namespace {

DataFiles wide(const std::string& type) {
  return tuned(type, "radius = 1.2");
}

LevelBuilder small_yard() {
  return LevelBuilder().floor({-14, -10}, {14, 14});
}

// A wall at z = 5, with a 1 m gap at x = 0. It ends at x = `east`.
LevelBuilder walled(float east = 14) {
  return small_yard().box({-14, 0, 4.85}, {-0.5, 3, 5.15}).box({0.5, 0, 4.85}, {east, 3, 5.15});
}

// Where it first came past the wall.
float crossing(const Play& play, const std::string& name) {
  double t = 0;
  while (play.at(name, t).z < 5) {
    t += 0.1;
  }
  return play.at(name, t).x;
}

std::string errand() {
  return lasting(16) + monster("ghoul", "g", {}) + patrol_point("beyond", {0, 0, 10});
}

Marker placed(const std::string& type) {
  return {.kind = MarkerKind::monster, .type = type, .origin = "here"};
}

TEST(BodySizes, AWideMonsterTakesTheWideWayRoundAndKeepsClearOfWalls) {
  EXPECT_NEAR(crossing(Play(walled(8), errand()), "g"), 0, 0.3);
  const Play play(walled(8), errand(), wide("ghoul"));
  EXPECT_NEAR(crossing(play, "g"), 9.2, 0.3);
  EXPECT_EQ(play.times("g", EventKind::arrive).size(), 1);
  for (int tenth = 0; tenth < 160; ++tenth) {
    const Vec2 at = plan(play.at("g", tenth / 10.0));
    ASSERT_GT(distance_squared_to_segment({0.5, 5}, {8, 5}, at), 1.1 * 1.1);
  }
}

TEST(BodySizes, ATallMonsterGoesRoundALowLintel) {
  const LevelBuilder level = walled(8).box({-0.5, 2.2, 4.85}, {0.5, 3, 5.15});
  EXPECT_GT(crossing(Play(level, errand(), tuned("ghoul", "height = 2.6")), "g"), 8);
  EXPECT_NEAR(crossing(Play(level, errand(), tuned("ghoul", "height = 2.1")), "g"), 0, 0.3);
}

TEST(BodySizes, APlayerBeyondANarrowGapIsOutOfReach) {
  const Play play(walled(), lasting(8) + monster("brute", "b", {}) + player("p", {0, 0, 9}),
                  wide("brute"));
  EXPECT_NEAR(play.at("b", 8).z, 3.8, 0.25);
  EXPECT_THAT(play.states("b"), ElementsAre("idle", "chase", "idle"));
  EXPECT_THAT(play.hits("b"), IsEmpty());
}

TEST(BodySizes, APlayerInACornerIsNot) {
  for (const char* type : {"brute", "wanderer"}) {
    const Play play(walled(),
                    lasting(12) + monster(type, "m", {8, 0, 0}) + player("p", {13.6, 0, 4.5}),
                    tuned(type, "radius = 1.2\n[circles]\nengage = 30\ndisengage = 30"));
    EXPECT_GE(play.hits("m").size(), 3) << type;
  }
}

TEST(BodySizes, APatrolPointByAWallIsVisitedOnce) {
  const Play play(walled(),
                  lasting(14) + monster("ghoul", "g", {}) + patrol_point("corner", {13.7, 0, 4.5}),
                  tuned("ghoul", "radius = 2"));
  EXPECT_EQ(play.times("g", EventKind::arrive).size(), 1);
}

TEST(BodySizes, ItStartsAndWandersOnlyWhereItFits) {
  const Play play(walled(),
                  lasting(40) + monster("fast_wanderer", "w", {3, 0, 4.4}) +
                      "[[marker]]\nkind = 'monster'\ntype = 'fast_wanderer'\nname = 'anywhere'\n",
                  wide("wanderer"));
  for (int second = 0; second <= 40; ++second) {
    ASSERT_LT(play.at("w", second).z, 4);
    ASSERT_LT(play.at("anywhere", second).z, 4);
  }
  EXPECT_GT(play.speed("w", 5, 40), 3);
}

TEST(BodySizes, ItOpensAWideDoorAndHearsThroughANarrowGap) {
  const Play opener(divided_yard(3), errand() + marker("door", "door", {0, 0, 5}), wide("ghoul"));
  EXPECT_EQ(opener.times("door", EventKind::cue, "door_opens").size(), 1);
  EXPECT_EQ(opener.times("g", EventKind::arrive).size(), 1);
  const Play guard(walled(8),
                   lasting(12) + monster("guard", "g", {}, "facing = 180") +
                       player("p", {0, 0, 8}, doing(1, "noise = 10") + doing(1.1, "leave = true")),
                   wide("guard"));
  EXPECT_NEAR(crossing(guard, "g"), 9.2, 0.3);
}

TEST(BodySizes, ItClimbsALadderButFitsNoVent) {
  const auto arrivals = [](const std::string& type) {
    const std::string link =
        marker("link", "l", {4, 0, 4.4}, fmt::format("to = [4, 0, 5.6]\ntype = '{}'", type));
    return Play(walled(), errand() + link, wide("ghoul")).times("g", EventKind::arrive).size();
  };
  EXPECT_EQ(arrivals("ladder"), 1);
  EXPECT_EQ(arrivals("vent"), 0);
}

TEST(BodySizes, MonstersThatFitTheBakeChangeNothing) {
  const Level level = walled().bake({}, {placed("ghoul"), placed("brute"), placed("guard")});
  EXPECT_EQ(load_stage(level, 30, tuned("guard", "radius = 0.1\nheight = 1"))->level().hash,
            level.hash);
  EXPECT_EQ(load_stage(level, 30, wide("charger"))->level().hash, level.hash);
}

TEST(BodySizes, ABakeKeepsThemAndClientsSeeNoChange) {
  const Level plain = walled().bake({}, {placed("ghoul")});
  const auto stage = load_stage(plain, 30, wide("ghoul"));
  EXPECT_NE(stage->level().hash, plain.hash);
  EXPECT_TRUE(std::ranges::equal(stage->nav().bytes(), plain.nav->bytes()));
  const Level reloaded = decode_bake_file(encode_bake_file(stage->level()));
  EXPECT_EQ(reloaded.hash, stage->level().hash);
  EXPECT_EQ(load_stage(reloaded, 30, wide("ghoul"))->level().nav, reloaded.nav);
}

TEST(BodySizes, ABodyOfAnotherSizeTakesTheNearest) {
  const auto stage = load_stage(walled().bake({}, {placed("ghoul")}), 30, wide("ghoul"));
  World world(stage->nav(), stage->landmarks(), stage->rays(), 30);
  world.crowd.put(0, *stage->nav().locate({3, 0, 4.5}), {0, 1}, {.radius = 1});
  EXPECT_NEAR(world.crowd[0].place.position.z, 3.6, 0.15);
  world.crowd.put(0, world.crowd[0].place, {0, 1}, {.radius = 0.5});
  EXPECT_EQ(stage->nav().size_of(world.crowd[0].place), kPlayerSize);
}

TEST(BodySizes, TooManyOrTooLargeAreRefused) {
  const LevelBuilder room = LevelBuilder().floor({0, 0}, {6, 6});
  EXPECT_THAT(
      error_from(
          [&] { load_stage(room.bake({}, {placed("ghoul")}), 30, tuned("ghoul", "radius = 4")); }),
      HasSubstr("here: the type 'ghoul': the level has no floor with room for a body 8 m wide"));
  std::string types;
  std::vector<Marker> markers;
  for (std::size_t size = 0; size < kMaxSizes; ++size) {
    types += fmt::format("[monsters.m{0}]\nextends = 'ghoul'\nradius = 1.{0}\n", size);
    markers.push_back(placed(fmt::format("m{}", size)));
  }
  const TomlTable overrides = TomlTable::parse(types, "types");
  EXPECT_THAT(
      error_from([&] { load_stage(room.bake({}, markers), 30, bundled_data(), &overrides); }),
      HasSubstr("at most 7 body sizes"));
}

}  // namespace
}  // namespace ghould
