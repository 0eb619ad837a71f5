#include <csignal>
#include <sstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/client/arena.h"

namespace ghould {
namespace {

using nlohmann::json;
using testing::HasSubstr;

json wait_for_event(Process& client, std::string_view text) {
  const auto line = client.wait_for_line(text);
  if (!line) {
    throw std::runtime_error(std::string(text) + " never came: " + client.out() + client.err());
  }
  return json::parse(*line);
}

TEST(Headless, PrintsAWelcomeAndThenAWholeHunt) {
  const Arena arena;
  const std::string name = R"(Zoë "Z" \)";
  Process client(program_path("ghoul-client"), arena.with({"--headless", "--name", name}));
  const json welcome = wait_for_event(client, "");
  EXPECT_EQ(welcome.at("event"), "welcome");
  EXPECT_EQ(welcome.at("level"), "arena");
  EXPECT_THAT(welcome.at("hash").get<std::string>(), testing::MatchesRegex("[0-9a-f]{16}"));

  const json attack = wait_for_event(client, R"("clip":"attack")");
  EXPECT_EQ(attack.at("event"), "animation");
  EXPECT_EQ(attack.at("speed"), 1);
  EXPECT_NEAR(attack.at("t").get<double>(), attack.at("tick").get<double>() / 30, 0.001);

  const json hit = wait_for_event(client, R"("event":"damage")");
  EXPECT_EQ(hit.at("name"), "ghoul#" + attack.at("id").dump());
  EXPECT_EQ(hit.at("target"), name);
  EXPECT_EQ(hit.at("target_id"), welcome.at("player"));
  EXPECT_EQ(hit.at("amount"), 40);

  const json death = wait_for_event(client, R"("event":"death")");
  EXPECT_EQ(death.at("name"), name);
  EXPECT_EQ(death.at("killer"), hit.at("name"));
  EXPECT_EQ(wait_for_event(client, R"("event":"cue")").at("cue"), "scream");

  client.send_signal(SIGINT);
  EXPECT_EQ(client.wait(), 0);
}

TEST(Headless, NamesAPlayerWhoComesAndGoesAndSaysWhyTheServerDid) {
  Arena arena;
  Process client(program_path("ghoul-client"), arena.with({"--headless"}));
  wait_for_event(client, "welcome");
  const auto visit = run_process(program_path("ghoul-client"),
                                 arena.with({"--headless", "--name", "ada", "--seconds", "0.2"}));
  EXPECT_EQ(visit.exit_code, 0);
  EXPECT_EQ(wait_for_event(client, R"("name":"ada","type")").at("type"), "player");
  EXPECT_EQ(wait_for_event(client, R"("event":"leave")").at("name"), "ada");

  arena.server().send_signal(SIGTERM);
  EXPECT_EQ(client.wait(), 1);
  EXPECT_THAT(client.err(), HasSubstr("server"));
}

TEST(Headless, PrintsEachChangeOfTheModesState) {
  const Arena arena({"--mode", "escape"});
  Process client(program_path("ghoul-client"), arena.with({"--headless"}));
  EXPECT_EQ(wait_for_event(client, R"("event":"mode")").at("value").at("mode"), "escape");
  const auto visit =
      run_process(program_path("ghoul-client"), arena.with({"--headless", "--seconds", "0.2"}));
  EXPECT_EQ(visit.exit_code, 0);
  EXPECT_EQ(wait_for_event(client, R"("players":2)").at("event"), "mode");
}

// The player spawns in an alarm's circle, and in the sight of a camera and a guard.
constexpr const char* kGuardedMarkers = R"(
  { kind = "monster", type = "guard", at = [0, 0, -3] },
  { kind = "camera", at = [1, 2.5, -3] },
  { kind = "alarm", at = [1, 0, 2], radius = 2 },)";

TEST(Headless, PrintsAlertsAndRadioCallsButNoFixtureOrProjectile) {
  const Arena arena({}, kGuardedMarkers);
  Process client(program_path("ghoul-client"), arena.with({"--headless"}));
  const json call = wait_for_event(client, R"("call":"sighting")");
  EXPECT_EQ(call.at("event"), "radio");
  EXPECT_EQ(call.at("name"), "guard#" + call.at("id").dump());
  wait_for_event(client, R"("event":"damage")");
  client.send_signal(SIGINT);
  EXPECT_EQ(client.wait(), 0);

  EXPECT_THAT(client.out(), HasSubstr(R"("event":"alert","level":3,"cause":"alarm"})"));
  EXPECT_THAT(client.out(), HasSubstr(R"("clip":"shoot")"));
  EXPECT_THAT(client.out(), Not(testing::ContainsRegex(R"re("clip":"(fly|track|ringing)")re")));
}

TEST(Headless, PrintsEachHitOnceOverABadLink) {
  const Arena arena;
  Process client(program_path("ghoul-client"),
                 arena.with({"--headless", "--rtt", "150", "--jitter", "30", "--loss", "5"}));
  wait_for_event(client, R"("event":"death")");
  std::istringstream lines(client.out());
  int hits = 0;
  for (std::string line; std::getline(lines, line) && json::parse(line).at("event") != "death";) {
    hits += json::parse(line).at("event") == "damage" ? 1 : 0;
  }
  EXPECT_EQ(hits, 3) << "40 each, of 100";
}

TEST(Headless, SaysWhenItLosesAndRegainsTheServer) {
  Arena arena({}, "");
  Process client(program_path("ghoul-client"), arena.with({"--headless"}));
  wait_for_event(client, "welcome");
  arena.server().send_signal(SIGSTOP);
  const auto lost = client.wait_for_line(R"("event":"reconnecting")");
  arena.server().send_signal(SIGCONT);
  EXPECT_TRUE(lost) << client.err();
  wait_for_event(client, R"("event":"reconnected")");
  client.send_signal(SIGINT);
  EXPECT_EQ(client.wait(), 0);
}

TEST(Headless, RefusesAnImpossibleLinkAndAnOverlay) {
  const Arena arena;
  for (const char* option : {"--loss=101", "--rtt=-1", "--jitter=nan", "--overlay"}) {
    const auto run = run_process(program_path("ghoul-client"), arena.with({"--headless", option}));
    EXPECT_EQ(run.exit_code, 2) << option;
  }
}

TEST(Spectating, PrintsWhomAMonsterIsAfter) {
  const Arena arena({"--allow-spectators"});
  Process spectator(program_path("ghoul-client"), arena.with({"--headless", "--spectate"}));
  EXPECT_FALSE(wait_for_event(spectator, "welcome").contains("player"));
  const Process player(program_path("ghoul-client"), arena.with({"--headless", "--name", "ada"}));
  const json state = wait_for_event(spectator, R"("to":"attack")");
  EXPECT_EQ(state.at("event"), "state");
  EXPECT_EQ(state.at("name"), "ghoul#" + state.at("id").dump());
  EXPECT_EQ(state.at("target"), "ada");
  spectator.send_signal(SIGINT);
  EXPECT_EQ(spectator.wait(), 0);
}

TEST(Spectating, GivesTheReasonOfAServerThatDoesNotAllowIt) {
  const Arena arena;
  for (const char* option : {"--headless", "--overlay"}) {
    const auto run = run_process(program_path("ghoul-client"),
                                 arena.with({"--spectate", "--seconds", "1", option}),
                                 {"SDL_VIDEODRIVER=dummy"});
    EXPECT_EQ(run.exit_code, 1);
    EXPECT_THAT(run.err, HasSubstr("spectator"));
    EXPECT_EQ(run.out, "");
  }
}

TEST(Spectating, WatchesOnADummyDisplayAndLeavesByItself) {
  const Arena arena({"--allow-spectators"}, kGuardedMarkers);
  Process player(program_path("ghoul-client"), arena.with({"--headless"}));
  wait_for_event(player, "welcome");
  const auto run =
      run_process(program_path("ghoul-client"), arena.with({"--spectate", "--seconds", "1"}),
                  {"SDL_VIDEODRIVER=dummy"});
  EXPECT_EQ(run.exit_code, 0) << run.err;
}

TEST(Window, PlaysOnADummyDisplayAndLeavesByItself) {
  Arena arena({}, kGuardedMarkers);
  const auto run =
      run_process(program_path("ghoul-client"), arena.with({"--seconds", "2", "--overlay"}),
                  {"SDL_VIDEODRIVER=dummy"});
  EXPECT_EQ(run.exit_code, 0) << run.err;
  EXPECT_TRUE(arena.server().wait_for_line("joined"));
}

TEST(Window, SuggestsHeadlessWhereThereIsNoDisplay) {
  const Arena arena;
  const auto run = run_process(program_path("ghoul-client"), arena.with({"--seconds", "1"}),
                               {"DISPLAY=", "WAYLAND_DISPLAY=none"});
  EXPECT_EQ(run.exit_code, 1);
  EXPECT_THAT(run.err, HasSubstr("--headless"));
}

}  // namespace
}  // namespace ghould
