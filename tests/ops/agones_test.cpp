#include "server/ops/agones.h"

#include <csignal>

#include "server/ops/admin.h"
#include "tests/ops/stand_in.h"
#include "tests/ops/watched_server.h"

namespace ghould {
namespace {

using Record = StandIn::Record;

bool comes_true(const std::function<bool()>& is_so) {
  const auto deadline = std::chrono::steady_clock::now() + Process::kPatience;
  while (!is_so() && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return is_so();
}

TEST(Fleet, AServerIsAllocatedBeforeItsFirstPlayerAndReadyAgainAfterItsLast) {
  StandIn agones;
  agones.change([](Record& record) { record.grants_allocation = false; });
  WatchedServer server({"--agones-idle-seconds", "1"}, {agones.variable()});
  ASSERT_TRUE(server.run_until([&] { return agones.now().state == "Ready"; }));
  EXPECT_EQ(agones.now().calls["/allocate"], 0);

  TestClient& player = server.add_client();
  ASSERT_TRUE(server.run_until([&] { return agones.now().calls["/allocate"] >= 3; }));
  EXPECT_THAT(http_get(server.admin, "/metrics").body, HasSubstr("\nghould_seats_taken 0\n"));
  agones.change([](Record& record) { record.grants_allocation = true; });
  ASSERT_TRUE(server.run_until([&] { return player.is(Status::playing); }));
  const std::map<std::string, int> one_of_each{{"players", 1}, {"matches", 1}};
  EXPECT_TRUE(server.run_until([&] { return agones.now().counts == one_of_each; }));
  const int pings = agones.now().calls["/health"];
  ASSERT_TRUE(server.run_until([&] { return agones.now().calls["/health"] > pings + 2; }));
  EXPECT_EQ(agones.now().calls["/ready"], 1);

  player.client.leave();
  EXPECT_TRUE(server.run_until([&] { return agones.now().state == "Ready"; }));
  EXPECT_EQ(agones.now().counts["players"], 0);
}

TEST(Fleet, ShutsDownOnlyOnceTheDrainIsOver) {
  StandIn agones;
  agones.change(StandIn::allocate);
  WatchedServer server({"--drain-seconds", "600"}, {agones.variable()});
  TestClient& player = server.join();
  server.process.send_signal(SIGTERM);
  ASSERT_TRUE(server.run_until([&] { return player.client.closing_in().has_value(); }));
  EXPECT_EQ(agones.now().state, "Allocated");
  player.client.leave();
  ASSERT_TRUE(server.run_until([&] { return agones.now().state == "Shutdown"; }));
  server.process.send_signal(SIGTERM);
  EXPECT_EQ(server.process.wait(), 0);
  EXPECT_EQ(agones.now().calls["/ready"], 0);
}

TEST(Fleet, PingsButIsNotReadyDuringABake) {
  StandIn agones;
  const TempDir folder;
  const Process server(program_path("ghould"),
                       {"serve", "--port", "0", "--level", write_vast_level(folder)},
                       {agones.variable()});
  ASSERT_TRUE(comes_true([&] { return agones.now().calls["/health"] >= 2; }));
  EXPECT_EQ(agones.now().calls["/ready"], 0);
}

TEST(Fleet, WaitsForALateSidecarAndTakesItsNameAsTheServerId) {
  StandIn agones;
  agones.change([](Record& record) { record.is_up = false; });
  const std::jthread starter([&] {
    EXPECT_TRUE(comes_true([&] { return agones.now().calls["/health"] >= 3; }));
    agones.change([](Record& record) { record.is_up = true; });
  });
  const TempDir folder;
  const auto keys = net::KeyRing::generate();
  WatchedServer server({"--key-file", folder.write("key", keys.text())}, {agones.variable()});
  EXPECT_EQ(server.logged("agones_unreachable").size(), 1);
  EXPECT_TRUE(server.join({.token = mint(keys, "ghould-x7k2p")}).is(Status::playing));
  for (const char* other : {"ghould-other", ""}) {
    EXPECT_EQ(server.join({.token = mint(keys, other)}).client.end_reason(),
              "the token is for another server");
  }
}

TEST(Fleet, ARefusedCountIsLoggedOnceAndNotSentAgain) {
  StandIn agones;
  agones.change([](Record& record) { record.capacities = {{"players", 1}}; });
  WatchedServer server({}, {agones.variable()});
  const auto after_a_report = [&] {
    const int pings = agones.now().calls["/health"];
    EXPECT_TRUE(server.run_until([&] { return agones.now().calls["/health"] > pings + 1; }));
    return agones.now();
  };
  server.join();
  TestClient& second = server.join();
  ASSERT_TRUE(
      server.run_until([&] { return server.logged("agones_counter_refused").size() == 2; }));
  const Record refused = agones.now();
  TestClient& third = server.join();
  EXPECT_EQ(after_a_report().calls["/v1beta1/counters/players"],
            refused.calls.at("/v1beta1/counters/players"));
  EXPECT_EQ(agones.now().calls["/v1beta1/counters/matches"], 1);
  second.client.leave();
  third.client.leave();
  EXPECT_TRUE(server.run_until([&] { return agones.now().counts["players"] == 1; }));
}

TEST(Fleet, ACountAboveAKnownCapacityIsSentAsThatCapacity) {
  StandIn stand_in;
  stand_in.change([](Record& record) { record.shows_capacities = true; });
  VitalsBoard board;
  board.post({.seats_taken = 101});
  const Agones agones(stand_in.port(), std::chrono::seconds(1), board);
  EXPECT_TRUE(comes_true([&] { return stand_in.now().counts["players"] == 100; }));
}

TEST(Fleet, CanBeSwitchedOffAndNamesABadPort) {
  StandIn agones;
  WatchedServer server({"--agones=false"}, {agones.variable()});
  EXPECT_TRUE(server.join().is(Status::playing));
  EXPECT_THAT(agones.now().calls, testing::IsEmpty());
  const ProcessResult refused =
      run_process(program_path("ghould"), {"serve", "--port", "0"}, {"AGONES_SDK_HTTP_PORT=x"});
  EXPECT_EQ(refused.exit_code, 2);
  EXPECT_THAT(refused.err, HasSubstr("AGONES_SDK_HTTP_PORT"));
}

TEST(Fleet, AStalledLoopSendsNoPings) {
  StandIn stand_in;
  VitalsBoard board;
  board.post({Vitals::State::serving, true, std::chrono::steady_clock::now() - 2 * kLongestStall});
  const Agones agones(stand_in.port(), std::chrono::seconds(1), board);
  ASSERT_TRUE(comes_true([&] { return stand_in.now().calls["/gameserver"] >= 2; }));
  EXPECT_EQ(stand_in.now().calls["/health"], 0);
  board.post({Vitals::State::serving, true, std::chrono::steady_clock::now()});
  EXPECT_TRUE(comes_true([&] { return stand_in.now().calls["/health"] > 0; }));
}

}  // namespace
}  // namespace ghould
