#include <csignal>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "protocol/crypto/key_ring.h"
#include "tests/client/arena.h"

namespace ghould {
namespace {

using nlohmann::json;
using testing::HasSubstr;

ProcessResult run_bots(std::vector<std::string> arguments) {
  return run_process(program_path("ghoul-bots"), std::move(arguments));
}

// The shell lowers the limit on open files, and then becomes the bots.
ProcessResult run_bots_after(const std::string& ulimit, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(),
                   {"-c", ulimit + R"( && exec "$0" "$@")", program_path("ghoul-bots").string()});
  return run_process("sh", std::move(arguments));
}

TEST(Bots, ReportEveryFieldOfARunInWhichTheyAreHit) {
  const Arena arena({"--players-per-match", "2"});
  const auto run = run_bots(arena.with({"--bots", "6", "--seconds", "4", "--json"}));
  ASSERT_EQ(run.exit_code, 0) << run.err;
  const json report = json::parse(run.out);
  EXPECT_EQ(report.size(), 23);
  EXPECT_EQ(report.at("rounds_won"), 0);
  EXPECT_EQ(report.at("connected"), 6);
  EXPECT_EQ(report.at("dropped"), 0);
  // A loaded machine lowers these rates, but they are for one bot, and so cannot be 6 times 30.
  EXPECT_GT(report.at("snapshots_per_second"), 0);
  EXPECT_LT(report.at("snapshots_per_second"), 60);
  EXPECT_GT(report.at("bytes_per_second"), report.at("snapshots_per_second"));
  EXPECT_GT(report.at("hits_taken"), 0);
  EXPECT_EQ(report.at("hits_dealt"), 0);  // by default, a lone monster is spared
  EXPECT_EQ(report.at("doors_worked"), 0);
  EXPECT_EQ(report.at("highest_alert"), 1);
  EXPECT_GT(report.at("animation_events"), report.at("hits_taken"));
  EXPECT_GT(report.at("snapshot_age_ms").at("p99"), 0);
  EXPECT_GT(report.at("join_ms").at("p50"), 0);
  EXPECT_GT(report.at("bot_snapshots_per_second").at("min"), 0);
  EXPECT_EQ(report.at("refusals"), json::object());
  for (const char* spread :
       {"snapshot_age_ms", "prediction_error_m", "join_ms", "rtt_ms", "turn_gap_ms"}) {
    EXPECT_LE(report.at(spread).at("p50"), report.at(spread).at("p99"));
    EXPECT_LE(report.at(spread).at("p99"), report.at(spread).at("max"));
  }
}

TEST(Bots, ThatFightKillTheGhoul) {
  const Arena arena;
  const auto run =
      run_bots(arena.with({"--bots", "4", "--seconds", "3", "--style", "fight", "--json"}));
  ASSERT_EQ(run.exit_code, 0) << run.err;
  const json report = json::parse(run.out);
  EXPECT_EQ(report.at("kills"), 1);
  EXPECT_GT(report.at("hits_dealt"), 1);
}

TEST(Bots, PlayOverTheLinkThatTheyAreGiven) {
  const Arena arena;
  const auto run = run_bots(arena.with({"--bots", "3", "--seconds", "1", "--rtt", "300", "--jitter",
                                        "30", "--loss", "5", "--mtu", "600", "--json"}));
  ASSERT_EQ(run.exit_code, 0) << run.err;
  const json report = json::parse(run.out);
  EXPECT_EQ(report.at("connected"), 3);
  EXPECT_GT(report.at("snapshot_age_ms").at("p50"), 140);  // a loaded machine only adds to it
  EXPECT_GT(report.at("join_ms").at("p50"), 600);
}

TEST(Bots, MintATokenForEachJoin) {
  const TempDir folder;
  const std::string keys = folder.write("keys", net::KeyRing::generate().text());
  const Arena arena({"--key-file", keys, "--server-id", "eu-1"});
  const auto run = run_bots(arena.with({"--bots", "2", "--seconds", "3", "--churn", "0.1",
                                        "--key-file", keys, "--server", "eu-1", "--json"}));
  ASSERT_EQ(run.exit_code, 0) << run.err;
  EXPECT_GT(json::parse(run.out).at("connected"), 2);
  EXPECT_EQ(json::parse(run.out).at("refused"), 0);
  const auto keyless = run_bots(arena.with({"--bots", "2", "--seconds", "1"}));
  EXPECT_EQ(keyless.exit_code, 1);
  EXPECT_THAT(keyless.err, testing::ContainsRegex("2 of 2 could not join: .*token"));
}

TEST(Bots, SayWhySomeCouldNotJoin) {
  const Arena arena({"--max-players", "2"});
  const auto run = run_bots(arena.with({"--bots", "5", "--seconds", "0.2"}));
  EXPECT_EQ(run.exit_code, 0);
  EXPECT_THAT(run.out, HasSubstr("2 connected, 0 dropped"));
  EXPECT_THAT(run.err, testing::ContainsRegex("3 of 5 could not join: .*full"));
}

TEST(Bots, FailIfNoneCanJoin) {
  Arena arena({"--max-players", "1"});
  const Process seated(program_path("ghoul-bots"), arena.with({"--bots", "1", "--seconds", "100"}));
  ASSERT_TRUE(arena.server().wait_for_line("joined"));
  const auto run = run_bots(arena.with({"--bots", "2", "--seconds", "100", "--json"}));
  EXPECT_EQ(run.exit_code, 1);
  EXPECT_EQ(json::parse(run.out).at("connected"), 0);
  EXPECT_THAT(run.err, HasSubstr("full"));
}

TEST(Bots, LeaveAndReportWhenInterrupted) {
  Arena arena;
  Process bots(program_path("ghoul-bots"), arena.with({"--bots", "1", "--seconds", "100"}));
  ASSERT_TRUE(arena.server().wait_for_line("joined"));
  // Another run takes long enough for the first bot to have heard that it is in.
  run_bots(arena.with({"--bots", "1", "--seconds", "0.5"}));
  bots.send_signal(SIGINT);
  EXPECT_EQ(bots.wait(), 0);
  EXPECT_THAT(bots.out(), HasSubstr("1 connected, 0 dropped"));
}

TEST(Bots, ShowProgressAndOwnUpToTheirOwnLag) {
  const Arena arena;
  Process bots(program_path("ghoul-bots"),
               arena.with({"--bots", "2", "--seconds", "100", "--json"}));
  ASSERT_TRUE(bots.wait_for_line("2 playing, 0 joining, 0 refused, 0 dropped"));
  bots.send_signal(SIGSTOP);
  bots.wait(std::chrono::seconds(1));
  bots.send_signal(SIGCONT);
  bots.send_signal(SIGINT);
  ASSERT_EQ(bots.wait(), 0);
  EXPECT_EQ(json::parse(bots.out()).at("kept_up"), false);
  EXPECT_THAT(bots.err(), HasSubstr("could not keep up"));
  EXPECT_THAT(bots.err(), testing::Not(HasSubstr("\033")));
}

TEST(Bots, CountThoseThatAStoppingServerDrops) {
  Arena arena;
  Process bots(program_path("ghoul-bots"),
               arena.with({"--bots", "1", "--seconds", "100", "--json"}));
  ASSERT_TRUE(arena.server().wait_for_line("joined"));
  run_bots(arena.with({"--bots", "1", "--seconds", "0.5"}));
  arena.server().send_signal(SIGTERM);
  EXPECT_EQ(bots.wait(), 1);
  EXPECT_EQ(json::parse(bots.out()).at("dropped"), 1);
}

TEST(Bots, RaiseTheLimitOnOpenFilesOrSayThatTheyCannot) {
  const Arena arena;
  const auto arguments = arena.with({"--bots", "40", "--seconds", "0.1"});
  EXPECT_THAT(run_bots_after("ulimit -S -n 20", arguments).out, HasSubstr("40 connected"));
  const auto refused = run_bots_after("ulimit -n 20", arguments);
  EXPECT_EQ(refused.exit_code, 1);
  EXPECT_THAT(refused.err, HasSubstr("ulimit -n"));
}

TEST(Bots, RefuseAWrongCall) {
  EXPECT_EQ(run_bots({"--bots", "1"}).exit_code, 2);
  EXPECT_EQ(run_bots({"--bots", "0", "--seconds", "1"}).exit_code, 2);
  EXPECT_EQ(run_bots({"--bots", "1", "--seconds", "1", "--style", "dance"}).exit_code, 2);
  EXPECT_EQ(run_bots({"--bots", "1", "--seconds", "1", "--connect", "127.0.0.1:x"}).exit_code, 2);
  for (const char* seconds : {"0", "-1", "nan", "soon"}) {
    EXPECT_EQ(run_bots({"--bots", "1", "--seconds", seconds}).exit_code, 2) << seconds;
  }
  for (const char* option :
       {"--rtt=nan", "--jitter=-1", "--loss=101", "--mtu=100", "--ramp=inf", "--churn=0",
        "--vanish=10", "--server=eu", "--match-size=0", "--match=a\nb", "--level=\t"}) {
    EXPECT_EQ(run_bots({"--bots", "1", "--seconds", "1", option}).exit_code, 2) << option;
  }
}

}  // namespace
}  // namespace ghould
