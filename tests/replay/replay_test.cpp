#include "tests/replay/recorded.h"

namespace ghould {
namespace {

TEST(Replay, PrintsWhatSimulateDidForEveryKindOfStep) {
  const Recorded match(
      lasting(12, "seed = 5\npose_every = 0.7\ntick_rate = 20\nmonsters.ghoul.sight.range = 9") +
          monster("ghoul", "g", {0, 0, 12}) + monster("guard", "victim", {-9, 0, -9}) +
          monster("shooter", "s", {9, 0, -9}) + monster("civilian", "c", {3, 0, -3}) +
          marker("door", "door", {0, 0, 5}) + marker("exit", "exit", {5, 0, -5}) +
          player("Zoë \"<b>", {0, 0, 4},
                 doing(0.5, "use = true") + doing(1, "shoot = 'g'") + doing(2, "noise = 25") +
                     doing(3, "toss = [0, 2, -9]") + doing(5, "strike = 'g'") +
                     doing(6, "kill = 'victim'") + step(7, "sprint_to", {9, 0, 0}) +
                     doing(9, "leave = true")) +
          mortal("m", {1, 0, 9}, step(0, "crouch_to", {9, 0, 9}) + doing(1, "kill = 'm'")) +
          "[[player]]\nname = 'bot'\ncount = 3\nroam = true\n",
      divided_yard().obj());
  const ProcessResult replayed = match.run("replay");
  EXPECT_EQ(replayed.exit_code, 0);
  EXPECT_EQ(replayed.err, "");
  EXPECT_EQ(trace_of(replayed), trace_of(match.simulated));
  for (const std::string event : {"death", "leave", "damage", "pose"}) {
    EXPECT_THAT(replayed.out, HasSubstr('"' + event + '"'));
  }
  EXPECT_THAT(trace_of(match.run("replay", {"--quiet"})), ElementsAre(trace_of(replayed).back()));
}

TEST(Replay, NamesTheFirstTickThatDiffersAndTellsTheRecordedStory) {
  const Recorded match(short_chase());
  match.rewrite([](Opening&, std::vector<Reel>& reels) {
    std::get<command::Steer>(reels.at(2).turns.at(14).commands.at(0)).input.move_x = 0;
  });
  const ProcessResult replayed = match.run("replay");
  EXPECT_EQ(replayed.exit_code, 1);
  EXPECT_THAT(replayed.err, HasSubstr("tick 45 (1.50 s) is the first that differs"));
  EXPECT_EQ(trace_of(replayed), trace_of(match.simulated));
}

void expect_the_story_from(const Recorded& match, const std::string& complaint) {
  const ProcessResult replayed = match.run("replay");
  EXPECT_EQ(replayed.exit_code, 0);
  EXPECT_THAT(replayed.err, AllOf(HasSubstr(complaint), HasSubstr("under revision 0")));
  EXPECT_EQ(trace_of(replayed), trace_of(match.simulated));
  const ProcessResult explained = match.run("explain", {"--monster", "g", "--at", "1.5", "--json"});
  EXPECT_EQ(explained.exit_code, 0);
  EXPECT_EQ(json::parse(explained.out).at("reproduced"), false);
  EXPECT_THAT(explained.out, AllOf(HasSubstr("'chase'"), HasSubstr("it saw p")));
}

TEST(Replay, StillShowsAMatchThatOtherRulesMade) {
  const Recorded match(short_chase());
  match.rewrite([](Opening& opening, std::vector<Reel>&) {
    opening.rules_revision = 0;
    opening.data.push_back({DataText::Kind::overrides, "a", "monsters.ghoul.sight.range = 2"});
  });
  expect_the_story_from(match, "is the first that differs");
}

TEST(Replay, StillShowsAMatchWhoseDataNoLongerLoads) {
  const Recorded match(short_chase());
  match.rewrite([](Opening& opening, std::vector<Reel>&) {
    opening.rules_revision = 0;
    opening.data.push_back({DataText::Kind::overrides, "a", "monsters.ghoul.old_key = 2"});
  });
  expect_the_story_from(match, "old_key");
}

TEST(Replay, TheFirstVersionOpensAndReplaysUnderItsOwnRules) {
  const Replay replay = played(source_path("tests/replay/revision_1.ghr"));
  EXPECT_TRUE(replay.is_whole());
  EXPECT_EQ(replay.tick(), 300);
  EXPECT_EQ(replay.poses().size(), 10);
}

TEST(Replay, ThisRevisionsRecordingReplaysExactly) {
  const std::string name = fmt::format("tests/replay/revision_{}.ghr", kRulesRevision);
  const Replay replay = played(source_path(name));
  EXPECT_EQ(replay.opening().rules_revision, kRulesRevision);
  EXPECT_FALSE(replay.divergence())
      << name << " no longer replays. If the rules were meant to change, raise kRulesRevision, "
      << "keep the old file, and add one with: ghould simulate tests/replay/revision.toml "
      << "--record tests/replay/revision_N.ghr";
}

TEST(WhatIf, ReportsWhereTheOutcomeFirstDiffers) {
  const Recorded match(short_chase());
  match.folder.write("monsters/ghoul.toml", [] {
    std::string text = read_file(source_path("server/data/monsters/ghoul.toml"), 1 << 20);
    return text.replace(text.find("range = 20"), 10, "range = 2");
  }());
  for (const Words& change : {Words{"--quiet", "--set", "monsters.ghoul.sight.range=2"},
                              Words{"--quiet", "--monsters", match.folder.path() / "monsters"}}) {
    const ProcessResult result = match.run("replay", change);
    EXPECT_EQ(result.exit_code, 0);
    EXPECT_THAT(result.err, HasSubstr("As recorded, g goes to 'chase'"));
    const json difference = trace_of(result).at(0);
    EXPECT_THAT(difference.at("t").get<double>(), soon_after(1));
    EXPECT_EQ(difference.at("recorded").at("to"), "chase");
    EXPECT_EQ(difference.at("instead"), nullptr);
  }
  EXPECT_THAT(
      match.run("explain", {"--monster", "g", "--at", "2", "--set", "monsters.ghoul.sight.range=2"})
          .out,
      HasSubstr("beyond its range of 2 m"));
}

TEST(WhatIf, SaysWhenLittleOrNothingChangesAndRefusesAMistake) {
  const Recorded match(short_chase());
  const auto with = [&](const std::string& setting) {
    return match.run("replay", {"--set", setting});
  };
  EXPECT_THAT(with("monsters.brute.health=1").err, HasSubstr("no difference"));
  EXPECT_THAT(with("monsters.ghoul.health=1").err, HasSubstr("The outcome is the same"));
  for (const char* mistake : {"monsters.ghoul.sihgt.range=2", "ghoul.health=1", "monsters"}) {
    const ProcessResult result = with(mistake);
    EXPECT_NE(result.exit_code, 0);
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, HasSubstr("--set"));
  }
}

}  // namespace
}  // namespace ghould
