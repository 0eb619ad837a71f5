#include "server/ops/admin.h"

#include <csignal>
#include <list>

#include <netinet/in.h>
#include <sys/socket.h>

#include "protocol/error.h"
#include "server/ops/http_port.h"
#include "tests/ops/watched_server.h"

namespace ghould {
namespace {

// A TCP client that sends only what it is told to.
class Caller {
 public:
  explicit Caller(net::Address address) {
    const sockaddr_in remote{AF_INET, htons(address.port), {address.host}};
    EXPECT_EQ(connect(socket_, reinterpret_cast<const sockaddr*>(&remote), sizeof remote), 0);
  }
  Caller(const Caller&) = delete;
  ~Caller() { close(socket_); }

  Caller& say(std::string_view text) {
    send(socket_, text.data(), text.size(), MSG_NOSIGNAL);
    return *this;
  }
  std::string hear_all() const {
    std::string heard;
    for (char letter = 0; recv(socket_, &letter, 1, 0) == 1;) {
      heard += letter;
    }
    return heard;
  }

 private:
  int socket_ = socket(AF_INET, SOCK_STREAM, 0);
};

class Admin : public testing::Test {
 protected:
  std::string page(const std::string& path) const {
    const httplib::Response response = http_get(port.address().text(), path);
    return fmt::format("{} {}", response.status, response.body);
  }
  std::string reply_to(std::string_view request) const {
    return Caller(port.address()).say(request).hear_all();
  }

  VitalsBoard board;
  HttpPort port{net::Address::loopback(), admin_pages(board)};
};

TEST_F(Admin, HealthFollowsTheLoopAndReadinessTheState) {
  using enum Vitals::State;
  const net::Time turning = std::chrono::steady_clock::now() + std::chrono::hours(1);
  const net::Time stalled = std::chrono::steady_clock::now() - 2 * kLongestStall;
  for (const auto& [vitals, health, readiness] :
       std::vector<std::tuple<Vitals, std::string, std::string>>{
           {{starting, false, stalled}, "200 ok\n", "503 starting\n"},
           {{serving, true, turning}, "200 ok\n", "200 ok\n"},
           {{serving, false, turning}, "200 ok\n", "503 no room\n"},
           {{draining, false, turning}, "200 ok\n", "503 draining\n"},
           {{serving, true, stalled}, "503 stalled\n", "503 stalled\n"}}) {
    board.post(vitals);
    EXPECT_EQ(page("/healthz"), health);
    EXPECT_EQ(page("/readyz"), readiness);
  }
  const ProcessResult check = run_process(
      program_path("ghould"), {"health", "--admin-port", std::to_string(port.address().port)});
  EXPECT_EQ(check.exit_code, 1);
  EXPECT_THAT(check.err, HasSubstr("503 stalled"));
}

TEST_F(Admin, HistogramsAreCumulative) {
  Vitals vitals;
  Distribution step{Vitals::kTickSeconds};
  for (const double seconds : {0.001, 0.003, 5.0}) {
    step.add(seconds);
  }
  vitals.phase_seconds["step"] = step;
  vitals.bytes_sent = 123'456'789'012;
  board.post(vitals);
  const std::string metrics = page("/metrics");
  for (const char* line : {R"(ghould_tick_phase_seconds_bucket{phase="step",le="0.002"} 1)",
                           R"(ghould_tick_phase_seconds_bucket{phase="step",le="0.004"} 2)",
                           R"(ghould_tick_phase_seconds_bucket{phase="step",le="+Inf"} 3)",
                           R"(ghould_tick_phase_seconds_count{phase="step"} 3)",
                           "ghould_sent_bytes_total 123456789012"}) {
    EXPECT_THAT(metrics, HasSubstr(fmt::format("\n{}\n", line)));
  }
}

TEST_F(Admin, OnlyReadsAndRefusesWhatIsMalformedOrLarge) {
  using testing::StartsWith;
  const std::string filler(HttpPort::kMostRequestBytes, 'a');
  EXPECT_THAT(page("/"), StartsWith("404"));
  EXPECT_THAT(reply_to("HEAD /healthz HTTP/1.0\r\n\r\n"), StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(reply_to("POST /healthz HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n" + filler),
              StartsWith("HTTP/1.1 405"));
  EXPECT_THAT(reply_to("GET /healthz HTTP/1.1\r\nRange: bytes=900-,0-1\r\n\r\n"),
              testing::EndsWith("\r\n\r\nok\n"));
  for (const std::string& request :
       Words{"nonsense\r\n\r\n", "\r\n\r\n", "GET /" + filler,
             "GET /healthz HTTP/1.1\r\nA: " + filler,
             "GET /healthz HTTP/1.1\r\nRange: bytes=99999999999999999999999-\r\n\r\n"}) {
    EXPECT_THAT(reply_to(request), StartsWith("HTTP/1.1 4")) << request.substr(0, 40);
  }
}

TEST_F(Admin, SlowAndIdleClientsShutNobodyOutAndAreDropped) {
  std::list<Caller> idlers;
  for (std::size_t count = 0; count < 2 * HttpPort::kMostVisits; ++count) {
    idlers.emplace_back(port.address()).say(count % 2 == 0 ? "GET /heal" : "");
  }
  EXPECT_NO_THROW(check_health(port.address()));
  EXPECT_EQ(idlers.back().hear_all(), "");
}

TEST(AdminPort, CountsPlayersAndRefusals) {
  WatchedServer server({"--max-players", "1"});
  EXPECT_THAT(server.admin, testing::StartsWith("127.0.0.1:"));
  EXPECT_TRUE(server.comes_to_show("/readyz", "ok"));
  server.join();
  EXPECT_EQ(server.join().client.end_reason(), "the server is full");
  EXPECT_TRUE(server.comes_to_show("/readyz", "no room"));
  for (const char* line : {"ghould_players 1", "ghould_matches 1", "ghould_joins_total 1",
                           R"(ghould_refusals_total{reason="server_full"} 1)"}) {
    EXPECT_TRUE(server.comes_to_show("/metrics", fmt::format("\n{}\n", line))) << line;
  }
}

TEST(AdminPort, MetricsPassPromtool) {
  if (run_process("sh", {"-c", "command -v promtool"}).exit_code != 0) {
    GTEST_SKIP() << "promtool is not installed";
  }
  WatchedServer server;
  server.join();
  ASSERT_TRUE(server.comes_to_show("/metrics", "ghould_players 1"));
  const TempDir folder;
  const std::string metrics = folder.write("metrics", http_get(server.admin, "/metrics").body);
  const ProcessResult check = run_process("sh", {"-c", "promtool check metrics <\"$0\"", metrics});
  EXPECT_EQ(check.exit_code, 0) << check.out << check.err;
}

TEST(AdminPort, IsNotSharedWithASecondServer) {
  const WatchedServer first;
  const std::string port = std::to_string(net::Address::parse(first.admin).port);
  const ProcessResult second =
      run_process(program_path("ghould"), {"serve", "--port", "0", "--admin-port", port});
  EXPECT_EQ(second.exit_code, 1);
  EXPECT_EQ(second.err,
            "ghould: cannot listen for HTTP on " + first.admin + ": Address already in use\n");
}

TEST(AdminPort, IsHealthyButNotReadyDuringABake) {
  const TempDir folder;
  const net::Address admin = HttpPort(net::Address::loopback(), {}).address();
  Process server(program_path("ghould"),
                 {"serve", "--port", "0", "--admin-port", std::to_string(admin.port), "--level",
                  write_vast_level(folder)});
  while (http_get(admin.text(), "/healthz").status != 200) {
    ASSERT_FALSE(server.wait(std::chrono::milliseconds(10))) << server.err();
  }
  EXPECT_EQ(http_get(admin.text(), "/readyz").body, "starting\n");
}

TEST(Health, FindsTheServerByFlagVariableOrConfigFile) {
  const auto health = [](Words arguments, Words environment = {}) {
    arguments.insert(arguments.begin(), "health");
    return run_process(program_path("ghould"), std::move(arguments), std::move(environment));
  };
  WatchedServer server;
  const std::string port = std::to_string(net::Address::parse(server.admin).port);
  const TempDir folder;
  const std::string config = folder.write("server.toml", "seed = 1\nadmin_port = " + port);
  EXPECT_EQ(health({"--admin-port", port}).out, "healthy\n");
  EXPECT_EQ(health({}, {"GHOULD_ADMIN_PORT=" + port}).exit_code, 0);
  EXPECT_EQ(health({}, {"GHOULD_CONFIG=" + config}).exit_code, 0);
  EXPECT_THAT(health({}).err, HasSubstr("--admin-port"));

  server.process.send_signal(SIGINT);
  ASSERT_EQ(server.process.wait(), 0);
  const ProcessResult gone = health({"--admin-port", port});
  EXPECT_EQ(gone.exit_code, 1);
  EXPECT_THAT(gone.err, HasSubstr("no server answers on " + server.admin));
}

}  // namespace
}  // namespace ghould
