#include <csignal>

#include "tests/ops/watched_server.h"

namespace ghould {
namespace {

constexpr const char* kShuttingDown = "the server is shutting down";

// A server with one player, who has been told that it is closing.
struct DrainingServer : WatchedServer {
  explicit DrainingServer(const char* seconds) : WatchedServer({"--drain-seconds", seconds}) {
    process.send_signal(SIGTERM);
    EXPECT_TRUE(run_until([&] { return player.client.closing_in() || player.is(Status::ended); }));
  }

  void expect_end() {
    ASSERT_TRUE(run_until([&] { return player.is(Status::ended); }));
    EXPECT_EQ(player.client.end_reason(), kShuttingDown);
    EXPECT_EQ(process.wait(), 0);
  }

  TestClient& player = join();
};

TEST(Drain, MatchesGoOnAndNewcomersAreRefusedUntilTheLastPlayerLeaves) {
  DrainingServer server("600");
  EXPECT_NEAR(server.player.client.closing_in().value(), 600, 60);
  EXPECT_TRUE(server.comes_to_show("/readyz", "draining"));
  EXPECT_EQ(http_get(server.admin, "/healthz").status, 200);
  EXPECT_EQ(server.join({.match = "new"}).client.end_reason(), kShuttingDown);
  const Tick told_at = server.player.client.tick();
  EXPECT_TRUE(server.run_until([&] { return server.player.client.tick() > told_at + 10; }));
  server.player.client.leave();
  EXPECT_EQ(server.process.wait(), 0);
  EXPECT_EQ(server.logged("stopped").size(), 1);
}

TEST(Drain, EndsWhenTheTimeIsUp) {
  DrainingServer("1").expect_end();
}

TEST(Drain, AnotherSignalCutsItShort) {
  for (const int signal : {SIGTERM, SIGINT}) {
    DrainingServer server("600");
    server.process.send_signal(signal);
    server.expect_end();
  }
}

TEST(Drain, AnEmptyServerDoesNotWait) {
  WatchedServer server({"--drain-seconds", "600"});
  server.process.send_signal(SIGTERM);
  EXPECT_EQ(server.process.wait(), 0);
}

}  // namespace
}  // namespace ghould
