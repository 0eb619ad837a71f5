#include <csignal>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "client_stub/brain/round.h"
#include "tests/client/arena.h"

namespace ghould {
namespace {

constexpr const char* kRoundState = R"({
  "mode": "escape", "phase": "playing", "until": null, "round": 2, "players": 3, "full_team": 4,
  "collected": 1, "pickups": 5, "revive_reach": 2, "revive_takes": 3, "escaped": [7],
  "reviving": [{"id": 8, "until": 900}], "outcome": ""})";

TEST(RoundReader, ReadsTheStateOfEscape) {
  brain::RoundReader reader;
  const brain::Round* round = reader.read(kRoundState);
  ASSERT_NE(round, nullptr);
  EXPECT_EQ(round->phase, brain::Round::Phase::playing);
  EXPECT_EQ(round->goal(), "pickup");
  EXPECT_THAT(round->escaped, testing::ElementsAre(7));
  EXPECT_THAT(round->reviving, testing::ElementsAre(testing::Pair(8, 900)));
}

TEST(RoundReader, AnyOtherStateIsNoRound) {
  const auto sound = nlohmann::json::parse(kRoundState);
  std::vector<std::string> states{"", "\xff", "[]", "{}", "3", std::string(4000, '[')};
  for (const auto& item : sound.items()) {
    for (const nlohmann::json& wrong : nlohmann::json::parse(R"([-1, 1e300, "x", [[]]])")) {
      nlohmann::json state = sound;
      state[item.key()] = wrong;
      states.push_back(state.dump());
    }
  }
  brain::RoundReader reader;
  for (const std::string& state : states) {
    ASSERT_NE(reader.read(kRoundState), nullptr);
    EXPECT_EQ(reader.read(state), nullptr) << state;
  }
}

TEST(Escape, NetworkedBotsWinARoundAndCountItOnce) {
  Arena arena({"--mode", "escape", "--drain-seconds", "2"},
              R"({ kind = "pickup", at = [0, 0, -3] })");
  Process bots(program_path("ghoul-bots"),
               arena.with({"--bots", "4", "--seconds", "100", "--json"}));
  ASSERT_TRUE(arena.server().wait_for_line("escaped"));
  // The bots' run ends with the server, while it is still showing the result.
  arena.server().send_signal(SIGTERM);
  ASSERT_TRUE(bots.wait());
  const auto report = nlohmann::json::parse(bots.out());
  EXPECT_EQ(report.at("rounds_won"), 1);
  EXPECT_EQ(report.at("rounds_lost"), 0);
}

}  // namespace
}  // namespace ghould
