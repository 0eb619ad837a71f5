#include <csignal>
#include <fstream>

#include <gmock/gmock.h>

#include "tests/network/live_server.h"

namespace ghould {
namespace {

using client::Status;
using testing::HasSubstr;

ProcessResult refused_serve(Words arguments, Words environment = {}) {
  return run_process(program_path("ghould"), serve_with(std::move(arguments)),
                     std::move(environment));
}

TEST(Serve, TwoClientsSeeTheSameAttackStartOnTheSameTick) {
  const TempDir folder;
  LiveServer server({"--port", "0", "--log-format", "text", "--level", write_ambush(folder)});
  const TestClient& ann = server.add_client("ann");
  const TestClient& bob = server.add_client("bob \"{}\"");
  const auto last_attack = [](const TestClient& watcher) {
    std::optional<std::pair<EntityId, Tick>> attack;
    for (const client::Event& event : watcher.events_of(client::Event::Kind::animation)) {
      if (watcher.client.session().catalog.clips[event.value].name == "attack") {
        attack = {event.subject, event.tick};
      }
    }
    return attack;
  };
  ASSERT_TRUE(server.run_until([&] { return last_attack(ann) && last_attack(bob); }));
  EXPECT_EQ(last_attack(ann), last_attack(bob));
  EXPECT_TRUE(
      server.run_until([&] { return !bob.events_of(client::Event::Kind::damage).empty(); }));
  EXPECT_TRUE(server.process.wait_for_line(R"("bob \"{}\"" joined match 1)"));
  EXPECT_EQ(server.process.out(), "");
}

class ServeSignal : public testing::TestWithParam<int> {};

TEST_P(ServeSignal, StopsTheServerAndTellsItsClients) {
  LiveServer server({"--port", "0", "--drain-seconds", "0"});
  const TestClient& player = server.add_client();
  ASSERT_TRUE(server.run_until([&] { return player.is(Status::playing); })) << server.ready;
  EXPECT_EQ(player.client.session().level_name, "manor");
  server.process.send_signal(GetParam());
  ASSERT_TRUE(server.run_until([&] { return player.is(Status::ended); }));
  EXPECT_EQ(player.client.end_reason(), "the server is shutting down");
  EXPECT_EQ(server.process.wait(), 0);
}

TEST_P(ServeSignal, StopsTheServerInTheMiddleOfABake) {
  const TempDir folder;
  const auto vast = folder.write("vast.obj", LevelBuilder().floor({0, 0}, {1500, 1500}).obj());
  Process server(program_path("ghould"), serve_with({"--port", "0", "--level", vast}));
  const auto catches_signal = [&] {
    std::ifstream status(fmt::format("/proc/{}/status", server.id()));
    std::uint64_t caught = 0;
    for (std::string word; status >> word && word != "SigCgt:";) {
    }
    status >> std::hex >> caught;
    return (caught >> (GetParam() - 1) & 1U) != 0;
  };
  while (!catches_signal()) {
    ASSERT_FALSE(server.wait(std::chrono::milliseconds(10))) << server.err();
  }
  server.send_signal(GetParam());
  EXPECT_EQ(server.wait(), 0);
  EXPECT_EQ(server.err(), "");
}

INSTANTIATE_TEST_SUITE_P(Signals, ServeSignal, testing::Values(SIGTERM, SIGINT));

TEST(Serve, APortInUseIsOneClearError) {
  const UdpSocket taken;
  const std::string port = std::to_string(taken.address().port);
  const ProcessResult result = refused_serve({"--port", port});
  EXPECT_EQ(result.exit_code, 1);
  EXPECT_THAT(result.err, HasSubstr("127.0.0.1:" + port));
  EXPECT_THAT(result.err, HasSubstr("already in use"));
}

// The port is taken, so that no test ever listens beyond loopback.
TEST(Serve, AnAddressBeyondLoopbackNeedsOpen) {
  const UdpSocket taken;
  const Words everywhere{"--bind", "0.0.0.0", "--port", std::to_string(taken.address().port)};
  for (const Words& environment : {Words{}, Words{"GHOULD_OPEN=false"}, Words{"GHOULD_OPEN=0"}}) {
    const ProcessResult result = refused_serve(everywhere, environment);
    EXPECT_EQ(result.exit_code, 2);
    EXPECT_THAT(result.err, HasSubstr("add --open"));
  }
  Words opened = everywhere;
  opened.emplace_back("--open");
  EXPECT_THAT(refused_serve(opened).err, HasSubstr("already in use"));
  EXPECT_THAT(refused_serve(everywhere, {"GHOULD_OPEN=1"}).err, HasSubstr("already in use"));
}

TEST(Serve, AKeyAllowsAnyAddressAndExcludesOpenWhereverEachWasSet) {
  const UdpSocket taken;
  const TempDir folder;
  const std::string key = folder.write("key", net::KeyRing::generate().text());
  const std::string port = "GHOULD_PORT=" + std::to_string(taken.address().port);
  EXPECT_THAT(refused_serve({"--bind", "0.0.0.0", "--key-file", key}, {port}).err,
              HasSubstr("already in use"));
  for (const ProcessResult& result :
       {refused_serve({"--open", "--key-file", key}, {port}),
        refused_serve({"--key-file", key}, {port, "GHOULD_OPEN=1"}),
        refused_serve({"--open", "--config", folder.write("a.toml", "key_file = 'key'")},
                      {port})}) {
    EXPECT_EQ(result.exit_code, 2);
    EXPECT_THAT(result.err, HasSubstr("only one of them"));
  }
}

TEST(Serve, SeveralLevelsComeFromFlagsOrElseTheVariableOrElseTheConfigFile) {
  const TempDir folder;
  const std::string odd = folder.write("a:b.obj", LevelBuilder().floor({0, 0}, {9, 9}).obj());
  const Words config{"--config", folder.write("a.toml", "port = 0\nlevel = ['arena', 'a:b.obj']")};
  const Words variable{"GHOULD_LEVEL=compound:manor", "GHOULD_CONFIG=" + config[1]};
  EXPECT_THAT(LiveServer(config).ready, HasSubstr("level arena and a:b,"));
  EXPECT_THAT(LiveServer({}, variable).ready, HasSubstr("level compound and manor,"));

  LiveServer server({"--level", odd, "--level", "arena"}, variable);
  EXPECT_THAT(server.ready, HasSubstr("level a:b and arena,"));
  const TestClient& player =
      server.clients.emplace_back(client::Options{.address = server.address, .level = "arena"});
  ASSERT_TRUE(server.run_until([&] { return player.is(Status::playing); }));
  EXPECT_EQ(player.client.session().level_name, "arena");
}

TEST(Serve, AFlagBeatsAVariableWhichBeatsTheConfigFile) {
  const TempDir folder;
  write_ambush(folder);
  const std::string config = folder.write(
      "server.toml", "port = 0\r\nlevel = 'my levels/ambush.toml'\r\nseed = 1\r\ntick_rate = 20.0");
  EXPECT_THAT(LiveServer({"--config", config}).ready, HasSubstr("level ambush, 20 Hz, seed 1;"));
  EXPECT_THAT(LiveServer({"--seed", "3", "--level", "manor"},
                         {"GHOULD_CONFIG=" + config, "GHOULD_SEED=2", "GHOULD_TICK_RATE=40"})
                  .ready,
              HasSubstr("level manor, 40 Hz, seed 3;"));
}

TEST(Serve, NumbersAreDecimal) {
  EXPECT_THAT(LiveServer({"--port", "0", "--seed", "010"}, {"GHOULD_TICK_RATE=019"}).ready,
              HasSubstr("19 Hz, seed 10;"));
  for (const char* seed : {"0x10", "-1", "1e3", "99999999999999999999"}) {
    EXPECT_EQ(refused_serve({"--port", "0", "--seed", seed}).exit_code, 2) << seed;
  }
}

TEST(Serve, LoadsAFolderOfMonstersThatAFlagAVariableOrTheConfigFileNames) {
  const TempDir folder;
  const std::string monsters = folder.write("bestiary/imp.toml", "extends = 'ghoul'").parent_path();
  const std::string config = folder.write("server.toml", "port = 0\nmonsters = 'bestiary'");
  for (const auto& [arguments, environment] :
       std::vector<std::pair<Words, Words>>{{{"--port", "0", "--monsters", monsters}, {}},
                                            {{"--port", "0"}, {"GHOULD_MONSTERS=" + monsters}},
                                            {{"--config", config}, {}}}) {
    LiveServer server(arguments, environment);
    const TestClient& player = server.add_client();
    ASSERT_TRUE(server.run_until([&] { return player.is(Status::playing); })) << server.ready;
    EXPECT_THAT(player.client.session().catalog.types,
                testing::Contains(testing::Field(&Catalog::Type::name, "imp")));
  }
}

TEST(Serve, ABadOptionIsNamedWhereverItCameFrom) {
  const TempDir folder;
  const auto expect_refusal = [](const ProcessResult& result, int exit_code, const char* text) {
    EXPECT_EQ(result.exit_code, exit_code);
    EXPECT_THAT(result.err, HasSubstr(text));
  };
  expect_refusal(refused_serve({"--config", folder.write("a.toml", "port = 0\nmax_player = 1")}), 1,
                 "a.toml:2: unknown key 'max_player'");
  expect_refusal(refused_serve({"--config", folder.write("b.toml", "port = 0\ntick_rate = 1")}), 1,
                 "b.toml:2: 'tick_rate' must be");
  for (const char* levels : {"level = []", "level = ['manor', 3]"}) {
    expect_refusal(refused_serve({"--port", "0", "--config", folder.write("c.toml", levels)}), 1,
                   "c.toml:1: 'level' must");
  }
  expect_refusal(refused_serve({"--port", "0", "--key-file", "no_key"}), 1, "no_key");
  expect_refusal(refused_serve({"--port", "0", "--server-id", "a\nb"}), 2, "--server-id");
  expect_refusal(refused_serve({"--port", "70000"}), 2, "--port");
  expect_refusal(refused_serve({"--port", "0"}, {"GHOULD_MAX_PLAYERS=many"}), 2, "--max-players");
  expect_refusal(refused_serve({"--port", "0", "--level", "nowhere"}), 1, "'nowhere'");
  expect_refusal(refused_serve({"--port", "0", "--level", "gone.obj"}), 1, "gone.obj");
  expect_refusal(refused_serve({"--port", "0", "--monsters", "no_folder"}), 1, "no_folder");
}

}  // namespace
}  // namespace ghould
