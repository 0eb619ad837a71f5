#include "ghould/server.h"

#include <csignal>
#include <filesystem>
#include <memory>
#include <thread>

#include "ghould_client.h"
#include "tests/embed/refusal.h"
#include "tests/support/process.h"

namespace ghould::game {
namespace {

using testing::HasSubstr;

template <typename Holds>
bool comes_true(Holds holds) {
  const auto deadline = std::chrono::steady_clock::now() + Process::kPatience;
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline) {
      return false;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return true;
}

// A C client in the server's own process.
class Visitor {
 public:
  explicit Visitor(const Server& server, const std::string& token = "")
      : client_(nullptr, ghould_destroy) {
    const std::string address = server.address();
    const GhouldOptions options{.address = address.c_str()};
    const GhouldRequest request{.token = token.c_str()};
    client_.reset(ghould_join(&options, &request));
  }

  // Whether it gets to see this many ticks go by.
  bool plays(int ticks = 1) {
    return comes_true([&] { return has_ended() || picture_.tick > ticks; }) && !has_ended();
  }
  std::string end_reason() {
    comes_true([&] { return has_ended(); });
    return ghould_end_reason(client_.get());
  }

 private:
  bool has_ended() {
    const GhouldInput input{.move = {1, 0, 0}};
    ghould_update(client_.get(), &input, &picture_);
    return ghould_status(client_.get()) == GHOULD_ENDED;
  }

  std::unique_ptr<GhouldClient, decltype(&ghould_destroy)> client_;
  GhouldPicture picture_{};
};

std::ptrdiff_t open_files() {
  return std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {});
}

TEST(EmbeddedServer, ServesAClientInItsOwnProcessAndRecordsIt) {
  const TempDir folder;
  std::vector<std::string> events;
  std::optional<Server> server(
      ServerOptions{.mode = "survival", .record = folder.path(), .log = [&](const LogLine& line) {
                      events.emplace_back(line.event);
                      EXPECT_THAT(std::string(line.fields), testing::StartsWith("{"));
                    }});
  Visitor visitor(*server);
  ASSERT_TRUE(visitor.plays(60));
  std::jthread ending([&] { server.reset(); });
  EXPECT_THAT(visitor.end_reason(), HasSubstr("shut"));
  ending.join();

  EXPECT_THAT(events, testing::Contains("join"));
  const auto replay =
      run_process(program_path("ghould"),
                  {"replay", std::filesystem::directory_iterator(folder.path())->path()});
  EXPECT_EQ(replay.exit_code, 0) << replay.err;
  EXPECT_EQ(replay.err, "");
}

TEST(EmbeddedServer, StartsAgainOnTheSamePortAndLeavesNothingOpen) {
  const std::ptrdiff_t files = open_files();
  int port = 0;
  for (int round = 0; round < 3; ++round) {
    const Server server({.port = port, .threads = 2});
    EXPECT_TRUE(port == 0 || server.port() == port);
    port = server.port();
    EXPECT_TRUE(Visitor(server).plays());
    EXPECT_THAT([&] { Server({.port = port}); }, is_refused_with("cannot listen"));
  }
  EXPECT_EQ(open_files(), files);
}

TEST(EmbeddedServer, TwoRunAtOnceAndOneDrains) {
  Server first({.drain_seconds = 0});
  const Server second({.levels = {"arena"}});
  Visitor stays(second);
  ASSERT_TRUE(Visitor(first).plays());
  first.drain();
  EXPECT_TRUE(comes_true([&] { return !first.is_running(); }));
  EXPECT_TRUE(stays.plays(30));
  EXPECT_TRUE(second.is_running());
}

TEST(EmbeddedServer, PrintsNothingAndHandlesNoSignal) {
  const auto handlers = [] {
    std::vector<void (*)(int)> found;
    for (const int signal : {SIGINT, SIGTERM, SIGPIPE, SIGXFSZ}) {
      struct sigaction action {};
      sigaction(signal, nullptr, &action);
      found.push_back(action.sa_handler);
    }
    return found;
  };
  const auto before = handlers();
  const TempDir folder;
  testing::internal::CaptureStdout();
  testing::internal::CaptureStderr();
  {
    const Server server({.record = folder.path()});
    EXPECT_TRUE(Visitor(server).plays());
    EXPECT_EQ(handlers(), before);
  }
  EXPECT_EQ(testing::internal::GetCapturedStdout() + testing::internal::GetCapturedStderr(), "");
}

TEST(EmbeddedServer, WithAKeyAdmitsOnlyTokens) {
  const TempDir folder;
  const std::string key = folder.path() / "key";
  run_process(program_path("ghould"), {"keygen", "-o", key});
  const Server server({.key_file = key});
  const std::string line =
      run_process(program_path("ghould"), {"token", "--key-file", key, "--player", "Ann"}).out;
  EXPECT_THAT(Visitor(server).end_reason(), HasSubstr("token"));
  EXPECT_TRUE(Visitor(server, line.substr(0, line.find('\n'))).plays());
}

TEST(EmbeddedServer, RefusesWhatServeWould) {
  EXPECT_THAT([] { Server({.bind = "0.0.0.0"}); }, is_refused_with("not a loopback address"));
  EXPECT_THAT([] { Server({.port = 65'536}); }, is_refused_with("port"));
  EXPECT_THAT([] { Server({.players_per_match = 0}); }, is_refused_with("players_per_match"));
  EXPECT_THAT([] { Server({.levels = {}}); }, is_refused_with("level"));
  EXPECT_THAT([] { Server({.levels = {"nowhere.obj"}}); }, is_refused_with("nowhere.obj"));
}

}  // namespace
}  // namespace ghould::game
