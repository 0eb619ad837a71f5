#include <csignal>

#include "tests/admission/samples.h"
#include "tests/network/live_server.h"

namespace ghould {
namespace {

using testing::HasSubstr;

struct KeyedPrograms : testing::Test {
  KeyedPrograms() { EXPECT_EQ(run_process(ghould, {"keygen", "-o", key_file}).exit_code, 0); }

  LiveServer serve(const std::string& id) const {
    return LiveServer({"--port", "0", "--level", level, "--key-file", key_file, "--server-id", id});
  }

  std::string mint() const {
    return run_process(ghould, {"token", "--key-file", key_file, "--player", "Zoë", "--server",
                                "eu-1", "--ttl", "600"})
        .out;
  }

  static ProcessResult play(const LiveServer& server, const std::string& token) {
    return run_process(program_path("ghoul-client"), {"--headless", "--seconds", "0.1", "--connect",
                                                      server.address, "--token", token});
  }

  static auto is_refused(net::Reason reason) {
    return testing::FieldsAre(1, "", HasSubstr(net::Farewell{reason}.text()));
  }

  std::filesystem::path ghould = program_path("ghould");
  TempDir folder;
  std::string key_file = folder.path() / "key";
  std::string level = write_ambush(folder);
};

TEST_F(KeyedPrograms, ATokenWorksOnceOnOneServerAndReachesNoLog) {
  LiveServer server = serve("eu-1");
  const LiveServer neighbour = serve("eu-2");
  const std::string token = mint();
  EXPECT_THAT(play(neighbour, token), is_refused(net::Reason::wrong_server));
  EXPECT_THAT(play(server, token), testing::FieldsAre(0, HasSubstr(R"("name":"Zoë")"), ""));
  EXPECT_THAT(play(server, token), is_refused(net::Reason::token_used));
  server.process.send_signal(SIGTERM);
  EXPECT_EQ(server.process.wait(), 0);
  const std::string log = server.process.out() + server.process.err();
  EXPECT_THAT(log, testing::Not(testing::AnyOf(HasSubstr(token.substr(token.size() - 20, 16)),
                                               HasSubstr(folder.read("key").substr(0, 16)))));
  EXPECT_THAT(play(serve("eu-1"), token), is_refused(net::Reason::token_expired));
}

TEST_F(KeyedPrograms, ARunningServerTakesUpARotatedKey) {
  const LiveServer server = serve("eu-1");
  const std::string old_token = mint();
  ASSERT_EQ(run_process(ghould, {"keygen", "--rotate", "-o", key_file}).exit_code, 0);
  const std::string new_token = mint();
  const auto deadline = std::chrono::steady_clock::now() + Process::kPatience;
  while (play(server, new_token).exit_code != 0) {
    ASSERT_LT(std::chrono::steady_clock::now(), deadline);
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
  }
  EXPECT_EQ(play(server, old_token).exit_code, 0);
}

TEST_F(KeyedPrograms, TheClientNamesItsMatchAndTellsOfTheClosing) {
  LiveServer server = serve("eu-1");
  Process player(
      program_path("ghoul-client"),
      {"--headless", "--connect", server.address, "--match", "crypt", "--level", "ambush"},
      {"GHOULD_TOKEN=" + mint()});
  EXPECT_THAT(player.wait_for_line("welcome").value_or(player.err()),
              HasSubstr(R"("match":"crypt")"));
  server.process.send_signal(SIGTERM);
  EXPECT_THAT(player.wait_for_line("closing").value_or(player.err()),
              testing::ContainsRegex(R"("seconds":[0-9]+)"));
}

}  // namespace
}  // namespace ghould
