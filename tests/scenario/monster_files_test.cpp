#include <algorithm>

#include "protocol/error.h"
#include "server/content/load_stage.h"
#include "server/support/files.h"
#include "tests/scenario/play.h"
#include "tests/support/process.h"

namespace ghould {
namespace {

TEST(MonsterFiles, TheDemonOfTheDocsIsBlindHuntsBySoundAndCharges) {
  const auto folder = source_path("docs/examples/monsters");
  const Play play(
      yard(), lasting(14, "monster_folder = '" + folder.string() + "'") +
                  monster("listener", "demon", {}) +
                  player("p", {0, 0, 5}, step(1, "walk_to", {0, 0, 14}) + doing(5, "noise = 10")));
  EXPECT_THAT(play.entered("demon", "close_in"), soon_after(5));
  EXPECT_EQ(play.lines("demon", EventKind::damage).at(0).value, 45);
  EXPECT_EQ(play.states("demon").back(), "prowl");

  const std::string text = read_file(folder / "listener.toml", 10'000);
  EXPECT_LT(std::ranges::count(text, '\n'), 40);
  EXPECT_THAT(read_file(source_path("docs/monster-files.md"), 100'000), HasSubstr(text));
}

TEST(MonsterFiles, AScenarioOverridesAnyNumberAndTypesThatExtendFollow) {
  const Play play(yard(), lasting(4, R"(
    rules.player.walk_speed = 1
    monsters.wanderer.states.spawning.seconds = 1
    monsters.hound = { extends = "fast_wanderer", states.wander.speed = 7 })") +
                              monster("hound", "h", {-20, 0, -20}) +
                              player("p", {30, 0, 30}, step(0, "walk_to", {0, 0, 30})));
  EXPECT_NEAR(play.speed("p", 0, 2), 1, 0.01);
  EXPECT_NEAR(play.entered("h", "wander"), 1, 0.001);
  EXPECT_NEAR(play.speed("h", 1.2, 1.6), 7, 0.01);
}

TEST(MonsterFiles, ALevelsOwnTypesAndOverridesTravelInItsBakeAndLieUnderAScenarios) {
  const TempDir source;
  const TempDir shipped;
  source.write("yard.obj", yard().obj());
  source.write("beasts/Slug.toml", "extends = 'wanderer'\r\nstates.spawning.seconds = 9\r\n");
  const auto level = source.write(
      "yard.toml",
      "mesh = 'yard.obj'\nmonster_folder = 'beasts'\nmonsters.Slug.states.spawning.seconds = 2\n" +
          monster("Slug", "s", {}));
  ASSERT_EQ(run_process(program_path("ghould"), {"bake", level, "-o", shipped.path() / "yard.ghl"})
                .exit_code,
            0);
  const auto trace = [&](const std::string& more) {
    return run_process(
               program_path("ghould"),
               {"simulate", shipped.write("s.toml", "level = 'yard.ghl'\nseconds = 5\n" + more)})
        .out;
  };
  EXPECT_THAT(trace(""), HasSubstr(R"({"t":2.0,"event":"state","name":"s","to":"wander"})"));
  EXPECT_THAT(trace("monsters.Slug.states.spawning.seconds = 4"),
              HasSubstr(R"({"t":4.0,"event":"state")"));
}

TEST(MonsterFiles, FalseTakesOutAnInheritedTable) {
  const Play play(yard(), lasting(2) + monster("ghoul", "g", {}) + player("p", {0, 0, 3}),
                  tuned("ghoul", R"(
    states.rage = false
    states.attack.next = { rage = false, chase = { done = true } })"));
  EXPECT_THAT(play.states("g"), ElementsAre("patrol", "chase", "attack", "chase", "attack"));
}

TEST(MonsterFiles, AFaultIsRefusedWithItsFileLineAndTheNearestName) {
  const Level level = LevelBuilder().floor({0, 0}, {4, 4}).bake();
  const std::vector<std::pair<std::string, std::string>> cases{
      {"\nmonsters.ghoul.sight.rnage = 3",
       "own.toml:2: unknown key 'rnage'; did you mean 'range'?"},
      {"monsters.goul.health = 3",
       "own.toml:1: there is no monster type 'goul' to change; did you mean 'ghoul'?"},
      {"monsters.imp.extends = 'brut'",
       "own.toml:1: 'extends' cannot be 'brut'; did you mean 'brute'?"},
      {"monsters.wanderer.extends = 'fast_wanderer'", "ends up extending itself"},
      {"monsters.ghoul.states.chase.kind = 'persue'",
       "own.toml:1: 'kind' cannot be 'persue'; did you mean 'pursue'?"},
      {"monsters.ghoul.states.chase.clip = 'chas'",
       "own.toml:1: 'clip' cannot be 'chas'; did you mean 'chase'?"},
      {"monsters.ghoul.states.chase.speed = -1", "own.toml:1: 'speed' must be a number from"},
      {"monsters.ghoul.states.chase.next.atack = {}",
       "own.toml:1: there is no state 'atack'; did you mean 'attack'?"},
      {"monsters.ghoul.clips.attack.min_duration = 9",
       "own.toml:1: 'min_duration' is above 'max_duration'"},
      {"monsters.ghoul.clips.attack.max_duration = 0.1",
       "own.toml:1: 'min_duration' is above 'max_duration'"},
      {"monsters.charger.circles.engage = 15",
       "own.toml:1: 'engage' (15) is beyond 'disengage' (14)"},
      {"monsters.charger.circles.disengage = 5",
       "own.toml:1: 'engage' (8) is beyond 'disengage' (5)"},
      {"\n[monsters.ghoul.states.nap]\nkind = 'wait'\nclip = 'walk'",
       "own.toml:2: no edge leads from 'patrol' to the state 'nap'"},
      {"monsters.shooter.circles = false", "'target_in_engage' needs an `engage` circle"},
      {"monsters.player.extends = 'brute'", "own.toml:1: a monster type cannot be called 'player'"},
      {"rules.headquarters.reinforcement_type = 'gaurd'",
       "own.toml:1: 'reinforcement_type' cannot be 'gaurd'; did you mean 'guard'?"},
      {"rules.player.crouching_height = 2",
       "own.toml:1: 'crouching_height' is above 'standing_height'"},
      {"rules.player.helth = 3", "own.toml:1: unknown key 'helth'; did you mean 'health'?"},
      {"rules.headquarters.call_takes = 6",
       "own.toml:1: 'call_takes' must be less than 'missed_after'"},
  };
  for (const auto& sample : cases) {
    const TomlTable overrides = TomlTable::parse(sample.first, "own.toml");
    EXPECT_THAT([&] { load_stage(level, 30, bundled_data(), &overrides); },
                testing::ThrowsMessage<Error>(HasSubstr(sample.second)));
  }
}

TEST(MonsterFiles, AClipThatDoesNotLoopIsNotRestartedWhileItsStateGoesOn) {
  const Play play(yard(), lasting(3, R"(
    monsters.brute.clips.chase = { loop = false, cue = "growl" }
    monsters.civilian.clips.idle = { loop = false, cue = "sigh" }
    monsters.civilian.states.stroll = { within = 0, pause = 9 })") +
                              monster("brute", "b", {}) + monster("civilian", "c", {-9, 0, 0}) +
                              player("p", {0, 0, 9}, step(0, "walk_to", {0, 0, 30})));
  EXPECT_THAT(play.details("b", EventKind::cue), ElementsAre("growl"));
  EXPECT_THAT(play.details("c", EventKind::cue), ElementsAre("sigh"));
}

}  // namespace
}  // namespace ghould
