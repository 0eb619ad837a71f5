#include <sstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "server/balance/rounds.h"
#include "tests/support/level_builder.h"
#include "tests/support/process.h"

namespace ghould {
namespace {

using nlohmann::json;
using testing::HasSubstr;

std::vector<json> lines_of(const ProcessResult& result) {
  EXPECT_EQ(result.exit_code, 0) << result.err;
  std::vector<json> lines;
  std::istringstream out(result.out);
  for (std::string line; std::getline(out, line);) {
    lines.push_back(json::parse(line));
  }
  return lines;
}

// Two bots start in the middle of a long yard, with a pickup at each end.
ProcessResult simulate_yard(std::vector<std::string> options, const std::string& more = "") {
  const TempDir files;
  files.write("yard.obj", LevelBuilder().floor({-20, -4}, {20, 4}).obj());
  const auto scenario = files.write("yard.toml", R"(
    level = "yard.obj"
    seconds = 40
    rules = { mode = "escape", modes.escape = { full_team = 2, countdown = 0 } }
    marker = [{ kind = "player_spawn", at = [0, 0, 0] }, { kind = "exit", at = [0, 0, 3] },
              { kind = "pickup", at = [-18, 0, 0] }, { kind = "pickup", at = [18, 0, 0] }]
    [[player]]
    name = "bot"
    count = 2
    bot = true
    )" + more);
  options.insert(options.begin(), {"simulate", scenario.string()});
  return run_process(program_path("ghould"), std::move(options));
}

TEST(Balance, AddsUpTheRoundsThatDidNotFail) {
  const std::vector<RoundOutcome> outcomes{{.won = true, .catches = 1, .seconds = 30},
                                           {.won = true, .catches = 0, .seconds = 10},
                                           {.catches = 5, .seconds = 99},
                                           {.ran_out_of_time = true},
                                           {.failure = "it threw"}};
  const Balance balance = Balance::of(outcomes);
  EXPECT_EQ(balance.rounds, 4);
  EXPECT_EQ(balance.out_of_time, 1);
  EXPECT_EQ(balance.mean_catches, 2);
  EXPECT_EQ(balance.median_seconds, 20);
  EXPECT_THAT(balance.win_rate,
              testing::Optional(testing::FieldsAre(0.5, testing::DoubleNear(0.150, 0.001),
                                                   testing::DoubleNear(0.850, 0.001))));
  EXPECT_FALSE(Balance::of(std::span(outcomes).last(1)).win_rate);
}

TEST(Balance, BotsShareOutThePickups) {
  const json row = lines_of(simulate_yard({"--rounds", "1", "--json"})).at(0);
  EXPECT_EQ(row.at("wins"), 1);
  // Walking to one end takes 6 s, and from there to the other 12 s more.
  EXPECT_LT(row.at("median_seconds"), 15);
}

TEST(Balance, BotsReviveTheFallen) {
  const auto trace = simulate_yard({"--set", "rules.modes.escape.time_limit=25"},
                                   "[[player]]\nsteps = [{ t = 2, kill = 'bot_1' }]");
  EXPECT_THAT(trace.out, HasSubstr(R"("revives":1)"));
  EXPECT_THAT(trace.out, HasSubstr(R"("collected":2)"));
}

TEST(Balance, ASweepGivesARowForEachValueOverWhatIsSet) {
  const auto rows =
      lines_of(simulate_yard({"--rounds", "3", "--json", "--set", "rules.player.sprint_speed=3",
                              "--sweep", "rules.player.walk_speed=0.2,3"}));
  ASSERT_EQ(rows.size(), 2);
  EXPECT_EQ(rows[0].at("value"), "0.2");
  EXPECT_EQ(rows[0].at("out_of_time"), 3);
  EXPECT_TRUE(rows[0].at("median_seconds").is_null());
  EXPECT_EQ(rows[1].at("win_rate"), 1);
  EXPECT_GT(rows[1].at("median_seconds"), 11);
}

TEST(Balance, BadSettingsAreRefusedBeforeAnyRound) {
  for (const auto& [sweep, complaint] : {std::pair{"monsters.ghoul.sight.rnge=1,2", "rnge"},
                                         {"monsters.ghoul.sight.range=5,-1", "range"},
                                         {"monsters.ghoul.sight.range=5,", "--sweep"},
                                         {"monsters.gool.health=5", "gool"},
                                         {"seed=1,2", "seed"},
                                         {"monsters.ghoul.health", "KEY=V1,V2"}}) {
    const ProcessResult result = simulate_yard({"--rounds", "1", "--sweep", sweep});
    EXPECT_NE(result.exit_code, 0) << sweep;
    EXPECT_THAT(result.err, testing::AllOf(HasSubstr(complaint), Not(HasSubstr("Playing"))));
    EXPECT_EQ(result.out, "");
  }
}

TEST(Balance, FourBotsUsuallyEscapeFromTheManorOnAnyNumberOfThreads) {
  const auto play = [](const char* threads) {
    return lines_of(
        run_process(program_path("ghould"),
                    {"simulate", source_path("docs/examples/manor_escape.toml").string(),
                     "--rounds", "6", "--json", "--threads", threads}));
  };
  const auto rows = play("1");
  EXPECT_GT(rows.at(0).at("win_rate"), 0.5);
  EXPECT_EQ(play("3"), rows);
}

}  // namespace
}  // namespace ghould
