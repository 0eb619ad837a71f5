#include "tests/check/checked.h"

namespace ghould {
namespace {

std::string spawn() {
  return put("player_spawn", "start", {-8, 0, -8});
}

// It looks away from the spawn.
std::string beast(const std::string& type, const std::string& more = {}) {
  return put("monster", "m", {5, 0, 0}, fmt::format("type = '{}'\n{}", type, more));
}

std::string troll() {
  return "[monsters.troll]\nextends = 'ghoul'\nradius = 1.2\n" + beast("troll");
}

TEST(CheckMarkers, EachOneOffTheFloorIsNamed) {
  EXPECT_THAT(
      problems_in(hall(),
                  spawn() + put("exit", "far", {40, 0, 0}) + put("patrol", "high", {0, 2.8, 0}) +
                      put("patrol", "sunk", {0, -1.5, 0}) + put("patrol", "outside", {11.2, 0, 0}) +
                      put("patrol", "at_waist_height", {3, 1, 0}) +
                      put("camera", "hung", {0, 9, 15})),
      ElementsAre(says("error: exit 'far'", "no walkable floor"),
                  says("error: patrol 'high'", "2.8 m above"),
                  says("error: patrol 'sunk'", "1.5 m under"),
                  says("warning: patrol 'outside'", "from where anyone can stand")));
}

TEST(CheckMarkers, OnlyPickupsAndAlarmsMayFloat) {
  EXPECT_THAT(problems_in(hall(), put("player_spawn", "start", {0, 1.9, -8}) +
                                      put("monster", "m", {5, 1.5, 0}, "type = 'ghoul'") +
                                      put("pickup", "key", {0, 1.5, 0}) +
                                      put("alarm", "bell", {2, 1.5, 0})),
              ElementsAre(says("warning: player_spawn 'start'", "1.9 m above"),
                          says("warning: ghoul 'm'", "1.5 m above")));
}

TEST(CheckMarkers, OneInsideAPillarIsNamed) {
  EXPECT_THAT(
      problems_in(hall().box({3, 0, 3}, {4, 3, 4}), put("player_spawn", "start", {3.5, 0, 3.5})),
      ElementsAre(says("warning: player_spawn 'start'", "inside a solid")));
}

TEST(CheckMarkers, ACameraNeedsFloorInRange) {
  EXPECT_THAT(problems_in(hall(), spawn() + put("camera", "c", {100, 50, 0})),
              ElementsAre(says("error: camera 'c'", "nearest floor")));
}

TEST(CheckMarkers, ATableSuitsAPickupAndNothingElse) {
  const LevelBuilder level = hall().box({0, 0, 10}, {2, 0.9, 12});
  const Vec3 top{1, 0.9, 11};
  EXPECT_THAT(problems_in(level, spawn() + put("pickup", "key", top)), IsEmpty());
  for (const std::string kind : {"player_spawn", "exit", "patrol"}) {
    EXPECT_THAT(problems_in(level, spawn() + put(kind, "x", top)),
                ElementsAre(says("error: " + kind + " 'x'", "a table or a roof")));
  }
}

TEST(CheckMarkers, WhatIsBeyondAWallIsOutOfReach) {
  EXPECT_THAT(problems_in(two_rooms(0), spawn() + beast("ghoul") + put("exit", "out", {0, 0, 15}) +
                                            put("alarm", "bell", {5, 0, 5.6}) +
                                            put("patrol", "p", {5, 0, 15})),
              ElementsAre(says("error: exit 'out'", "out of reach"),
                          says("error: alarm 'bell'", "out of reach"),
                          says("error: patrol 'p'", "out of reach of ghoul 'm'")));
}

TEST(CheckMarkers, OneWayLinksCount) {
  const auto link = [](float from, float to) {
    return put("link", "drop", {0, 0, from}, fmt::format("to = [0, 0, {}]\ntype = 'drop'", to));
  };
  const std::string exit_beyond = spawn() + put("exit", "out", {0, 0, 15});
  EXPECT_THAT(problems_in(two_rooms(0), exit_beyond + link(4, 6)), IsEmpty());
  EXPECT_THAT(problems_in(two_rooms(0), exit_beyond + link(6, 4)),
              ElementsAre(says("error: exit 'out'", "one-way")));
  EXPECT_THAT(
      problems_in(two_rooms(0), spawn() + put("exit", "out", {}) + link(4, 6) + beast("ghoul") +
                                    put("patrol", "here", {}) + put("patrol", "there", {0, 0, 15})),
      ElementsAre(says("error: patrol 'there'", "'here'"),
                  says("warning: link 'drop'", "no exit")));
}

TEST(CheckMarkers, AShutDoorStopsOnlyThoseWhoCannotOpenIt) {
  const std::string keys = spawn() + put("door", "d", {0, 0, 5}) + put("patrol", "p", {0, 0, 15});
  EXPECT_THAT(problems_in(two_rooms(1), keys + beast("ghoul")), IsEmpty());
  EXPECT_THAT(problems_in(two_rooms(1), keys + beast("charger")),
              ElementsAre(says("error: patrol 'p'", "cannot open doors"),
                          says("warning: the floor", "no monster can touch")));
}

TEST(CheckMarkers, ADoorOrOpeningMayBeTooNarrowForAMonster) {
  const std::string door = put("door", "d", {0, 0, 5});
  const auto safe = says("warning: the floor", "no monster can touch");
  EXPECT_THAT(problems_in(two_rooms(3), troll() + spawn() + door), IsEmpty());
  EXPECT_THAT(
      problems_in(two_rooms(1), troll() + spawn() + door),
      ElementsAre(says("error: door 'd'", "1.0 m wide, and too narrow for troll 'm'"), safe));
  EXPECT_THAT(problems_in(two_rooms(1), troll() + spawn()),
              ElementsAre(says("warning: the opening at", "too narrow"), safe));
  EXPECT_THAT(problems_in(two_rooms(1).floor({10, -10}, {16, 20}), troll() + spawn() + door),
              ElementsAre(says("warning: door 'd'", "too narrow")));
}

TEST(CheckMarkers, EveryDoorAndLinkThatTheBakeRefusesIsNamed) {
  EXPECT_THAT(problems_in(hall(), spawn() + put("door", "a", {}) + put("door", "b", {0, 0, 3}) +
                                      put("link", "l", {}, "to = [0, 0, 50]") + beast("gool")),
              ElementsAre(says("error: door 'a'", "wall"), says("error: door 'b'", "wall"),
                          says("error: link 'l'", "no walkable floor"),
                          says("error: gool 'm'", "did you mean 'ghoul'")));
}

TEST(CheckMarkers, ASpotIsSafeOnlyBeyondEveryAttack) {
  const LevelBuilder level = hall().box({-2, 0, 10}, {2, 1, 14});
  const std::string keys = spawn() +
                           put("link", "climb", {0, 0, 9.5}, "to = [0, 1, 10.5]\ntype = 'vent'") +
                           "[monsters.brute]\nradius = 0.5\n[monsters.ghoul]\nradius = 0.5\n";
  EXPECT_THAT(problems_in(level, keys + beast("brute")),
              ElementsAre(says("warning: the floor at [0, 1, 12]", "no monster can touch")));
  EXPECT_THAT(problems_in(level, keys + beast("ghoul")), IsEmpty());
}

TEST(CheckMarkers, ASpawnMustBeOutOfView) {
  const std::string start = put("player_spawn", "start", {5, 0, 10});
  EXPECT_THAT(problems_in(hall(), start + beast("guard")),
              ElementsAre(says("error: player_spawn 'start'", "in view of guard 'm'")));
  EXPECT_THAT(problems_in(hall(), start + beast("guard", "facing = 60")), IsEmpty());
  EXPECT_THAT(problems_in(two_rooms(1), start + beast("guard")), IsEmpty());
  EXPECT_THAT(problems_in(hall(), start + put("camera", "c", {5, 2.5, 2}, "facing = 90")),
              IsEmpty());
  EXPECT_THAT(
      problems_in(hall(), start + put("camera", "c", {5, 2.5, 2}, "facing = 90\nsweep = 160")),
      ElementsAre(says("error: player_spawn 'start'", "camera 'c'")));
}

TEST(CheckMarkers, RoutesAndNamesMustMatchUp) {
  EXPECT_THAT(problems_in(hall(), spawn() + beast("ghoul", "route = 'celar'") +
                                      put("patrol", "start", {}, "route = 'cellar'")),
              ElementsAre(says("error: ghoul 'm'", "did you mean 'cellar'"),
                          says("warning: patrol 'start'", "no monster walks"),
                          says("warning: patrol 'start'", "duplicate")));
}

}  // namespace
}  // namespace ghould
