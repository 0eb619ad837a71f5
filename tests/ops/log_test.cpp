#include "server/support/log.h"

#include <csignal>

#include <fcntl.h>

#include "server/ops/metrics.h"
#include "tests/ops/watched_server.h"

namespace ghould {
namespace {

// What a child process writes to stderr.
std::string log_of(LogFormat format, const std::function<void()>& events) {
  const TempDir folder;
  const auto file = folder.write("log", "");
  const auto log_and_exit = [&] {
    dup2(open(file.c_str(), O_WRONLY), STDERR_FILENO);
    {
      const Logging logging(LogLevel::info, format);
      events();
    }
    std::_Exit(0);
  };
  EXPECT_EXIT(log_and_exit(), testing::ExitedWithCode(0), "");
  return folder.read("log");
}

void log_awkward_text() {
  const std::string text = "Zoë \"{}\\\n\x1b[2J\xff";
  log_event(LogLevel::debug, "hidden", "below the level");
  log_event(LogLevel::warn, "joined", text,
            {{"level", text}, {"count", std::int64_t{-3}}, {"share", 0.5}, {"held", true}});
}

TEST(Log, AUsersTextStaysTextInJson) {
  const auto line = nlohmann::json::parse(log_of(LogFormat::json, log_awkward_text));
  const std::string plain = "Zoë \"{}\\??[2J?";
  EXPECT_THAT(line.at("time").get<std::string>(),
              testing::MatchesRegex("[0-9-]{10}T[0-9:]{8}\\.[0-9]{3}Z"));
  EXPECT_EQ(line.at("level"), "warn");
  EXPECT_EQ(line.at("event"), "joined");
  EXPECT_EQ(line.at("message"), plain);
  EXPECT_EQ(line.at("fields"),
            nlohmann::json({{"level", plain}, {"count", -3}, {"share", 0.5}, {"held", true}}));
}

TEST(Log, AUsersTextStaysOnItsLineAsText) {
  const std::string line = log_of(LogFormat::text, log_awkward_text);
  EXPECT_EQ(line.substr(line.find(' ')), " warn: Zoë \"{}\\??[2J?\n");
}

TEST(Log, AStalledReaderCostsLinesWhichAreCountedAndDoesNotPreventExit) {
  const auto log_to_nobody = [] {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0 || dup2(ends[1], STDERR_FILENO) < 0) {
      std::abort();
    }
    {
      const Logging logging(LogLevel::info, LogFormat::text);
      for (int line = 0; line < 20'000; ++line) {
        log_event(LogLevel::info, "event", "a line that nobody reads");
      }
    }
    const bool is_counted =
        metrics_text({}).find(fmt::format("\nghould_log_lines_lost_total {}\n",
                                          lost_log_lines())) != std::string::npos;
    std::exit(is_counted && lost_log_lines() > 0 ? 0 : 1);
  };
  EXPECT_EXIT(log_to_nobody(), testing::ExitedWithCode(0), "");
}

TEST(Log, TheServerWritesJsonUnlessAskedForText) {
  WatchedServer server;
  EXPECT_EQ(server.fields.at("address"), server.address);
  server.join({.name = "bob \"{}\""});
  server.process.send_signal(SIGINT);
  EXPECT_EQ(server.process.wait(), 0);
  EXPECT_THAT(server.logged("ready").at(0).at("message").get<std::string>(),
              testing::StartsWith("ready on " + server.address));
  EXPECT_THAT(server.process.err(), HasSubstr(R"("bob \"{}\"")"));
  EXPECT_THAT(LiveServer({"--port", "0", "--log-format", "text"}).ready,
              HasSubstr("Z info: ready on 127.0.0.1:"));
}

}  // namespace
}  // namespace ghould
