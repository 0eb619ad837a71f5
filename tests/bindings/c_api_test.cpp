#include <algorithm>
#include <cmath>
#include <csignal>
#include <functional>
#include <memory>
#include <span>
#include <thread>

#include <gmock/gmock.h>

#include "client_stub/c/ghould_client.h"
#include "protocol/crypto/token.h"
#include "tests/bindings/yard_server.h"

namespace ghould {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

auto is_near(float x, float y, float z, float within) {
  return testing::FieldsAre(testing::FloatNear(x, within), testing::FloatNear(y, within),
                            testing::FloatNear(z, within));
}

struct Game {
  explicit Game(const YardServer& server, const char* secret = nullptr,
                const GhouldRequest& request = {}) {
    const GhouldOptions options{server.address.c_str(), "Zoë", secret, GHOULD_FRAME_UNREAL};
    client.reset(ghould_join(&options, &request));
  }

  [[nodiscard]] bool run_until(const std::function<bool()>& is_so) {
    const auto deadline = std::chrono::steady_clock::now() + Process::kPatience;
    while (ghould_update(client.get(), &input, &picture) != 0 && !is_so() &&
           std::chrono::steady_clock::now() < deadline) {
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return is_so();
  }

  [[nodiscard]] bool join() {
    return run_until([this] { return own() != nullptr; });
  }

  std::string await_end() {
    EXPECT_TRUE(run_until([this] { return ghould_status(client.get()) == GHOULD_ENDED; }));
    return ghould_end_reason(client.get());
  }

  const GhouldEntity* own() const {
    const std::span entities(picture.entities, picture.entity_count);
    const auto found = std::ranges::find(entities, picture.player, &GhouldEntity::id);
    return found != entities.end() ? &*found : nullptr;
  }

  std::unique_ptr<GhouldClient, decltype(&ghould_destroy)> client{nullptr, ghould_destroy};
  GhouldInput input{};
  GhouldPicture picture{};
};

std::string refusal_of(const GhouldOptions& options) {
  EXPECT_EQ(ghould_connect(&options), nullptr);
  return ghould_last_error();
}

TEST(CApi, NullIsAnErrorAndNotACrash) {
  const GhouldInput input{};
  GhouldPicture picture{.entity_count = 9};
  EXPECT_EQ(ghould_connect(nullptr), nullptr);
  EXPECT_STREQ(ghould_last_error(), "'options' is null");
  EXPECT_EQ(ghould_update(nullptr, &input, &picture), 0);
  EXPECT_STREQ(ghould_last_error(), "'client' is null");
  EXPECT_EQ(picture.entity_count, 0);
  EXPECT_EQ(ghould_status(nullptr), GHOULD_ENDED);
  EXPECT_EQ(ghould_end_reason(nullptr), nullptr);
  EXPECT_EQ(ghould_session(nullptr, nullptr), 0);
  EXPECT_EQ(ghould_link_quality(nullptr, nullptr), 0);
  EXPECT_EQ(ghould_player_name(nullptr, 1), nullptr);
  EXPECT_EQ(ghould_match_name(nullptr), nullptr);
  EXPECT_EQ(ghould_closing_in(nullptr), -1);
  ghould_destroy(nullptr);
  std::thread([] { EXPECT_STREQ(ghould_last_error(), ""); }).join();
}

TEST(CApi, UnusableOptionsAreExplained) {
  EXPECT_THAT(refusal_of({.address = "127.0.0.1:0"}), HasSubstr("HOST:PORT"));
  EXPECT_THAT(refusal_of({.name = ""}), HasSubstr("a name must be"));
  EXPECT_THAT(refusal_of({.secret = "abc"}), HasSubstr("32 hexadecimal digits"));
  EXPECT_THAT(refusal_of({.secret = std::string(32, 'g').c_str()}), HasSubstr("hexadecimal"));
  EXPECT_THAT(refusal_of({.frame = 3}), HasSubstr("GhouldFrame"));
}

TEST(CApi, MisuseLeavesTheClientUsable) {
  const YardServer server;
  Game game(server);
  GhouldClient* client = game.client.get();
  GhouldSession session{};
  EXPECT_EQ(ghould_session(client, &session), 0);
  EXPECT_THAT(ghould_last_error(), HasSubstr("has not joined"));
  EXPECT_EQ(ghould_player_name(client, 1), nullptr);
  EXPECT_EQ(ghould_update(client, nullptr, &game.picture), 0);
  EXPECT_EQ(ghould_update(client, &game.input, nullptr), 0);
  for (const GhouldInput& bad : std::initializer_list<GhouldInput>{
           {.move = {NAN}}, {.aim = {INFINITY}}, {.gait = -1}, {.buttons = 16}, {.voice = NAN}}) {
    EXPECT_EQ(ghould_update(client, &bad, &game.picture), 0);
  }
  ASSERT_TRUE(game.join());
  EXPECT_EQ(ghould_session(client, nullptr), 0);
  EXPECT_EQ(ghould_link_quality(client, nullptr), 0);
}

TEST(CApi, TheWorldIsInTheEnginesFrame) {
  const YardServer server;
  Game game(server);
  ASSERT_TRUE(game.join());
  EXPECT_THAT(game.own()->position, is_near(300, 500, 100, 15));
  EXPECT_STREQ(game.own()->type, "player");
  EXPECT_GT(game.own()->height, 100);
  EXPECT_STREQ(ghould_player_name(game.client.get(), game.picture.player), "Zoë");
  EXPECT_EQ(game.picture.alert_level, 1);
  ASSERT_EQ(game.picture.door_count, 1);
  EXPECT_THAT(game.picture.doors[0],
              testing::FieldsAre(1, is_near(700, -600, 100, 15), is_near(1, 0, 0, 0.01F), 150,
                                 testing::Gt(100), 1));

  game.input = {.move = {-0.6F, 0.8F, 0}, .aim = {0, -1, 0}};
  ASSERT_TRUE(game.run_until([&] {
    const GhouldEntity& own = *game.own();
    return own.velocity.x < -50 && own.velocity.y > 50 && std::abs(own.yaw + 90) < 1;
  }));
  EXPECT_THAT(game.own()->forward, is_near(0, -1, 0, 0.02F));
  GhouldLinkQuality link{};
  EXPECT_TRUE(game.run_until([&] {
    return ghould_link_quality(game.client.get(), &link) != 0 && link.snapshots_per_second > 0;
  }));
  EXPECT_TRUE(game.run_until([&] {
    return std::ranges::any_of(
        std::span(game.picture.events, game.picture.event_count), [](const GhouldEvent& event) {
          return event.kind == GHOULD_EVENT_ANIMATION && event.name == std::string("attack");
        });
  }));
}

TEST(CApi, TheModeSharesItsStateAndItsThingsAndTakesMessages) {
  const YardServer server("4", "escape");
  Game game(server);
  GhouldClient* client = game.client.get();
  EXPECT_EQ(ghould_send_message(client, "hi", 2), 0);
  EXPECT_STREQ(ghould_last_error(), "the client is not playing");
  GhouldBytes state{};
  ASSERT_TRUE(
      game.run_until([&] { return ghould_mode_state(client, &state) != 0 && state.size > 0; }));
  EXPECT_THAT(state.data, HasSubstr(R"("mode":"escape")"));
  EXPECT_EQ(std::string_view(state.data).size(), state.size);

  EXPECT_EQ(ghould_send_message(client, "hi", 2), 1);
  EXPECT_EQ(ghould_send_message(client, nullptr, 2), 0);
  EXPECT_EQ(ghould_send_message(client, std::string(401, 'x').c_str(), 401), 0);
  EXPECT_EQ(ghould_message(client, ghould_message_count(client), &state), 0);
  EXPECT_THAT(ghould_last_error(), HasSubstr("there is no message 0"));

  // The yard gets an exit and three spare pickups.
  EXPECT_TRUE(game.run_until([&] {
    return std::ranges::count(std::span(game.picture.entities, game.picture.entity_count),
                              GHOULD_ROLE_THING, &GhouldEntity::role) == 4;
  }));
}

TEST(CApi, DestroyingAClientFreesItsSeat) {
  const YardServer server("1");
  Game first(server);
  ASSERT_TRUE(first.join());
  EXPECT_EQ(Game(server).await_end(), "the server is full");
  first.client.reset();
  EXPECT_TRUE(Game(server).join());
}

TEST(CApi, ASecretTakesTheCharacterAgain) {
  const YardServer server("1");
  Game first(server);
  ASSERT_TRUE(first.join());
  GhouldSession session{};
  ASSERT_EQ(ghould_session(first.client.get(), &session), 1);
  EXPECT_STREQ(session.level_name, "yard");
  Game second(server, session.secret);
  ASSERT_TRUE(second.join());
  EXPECT_EQ(second.picture.player, first.picture.player);
  EXPECT_THAT(first.await_end(), HasSubstr("another connection"));
}

TEST(CApi, ARequestNamesTheMatchAndTheClosingIsCountedDown) {
  YardServer server;
  Game game(server, nullptr, {.match = "crypt", .level = "yard"});
  ASSERT_TRUE(game.join());
  GhouldClient* client = game.client.get();
  EXPECT_STREQ(ghould_match_name(client), "crypt");
  EXPECT_EQ(ghould_closing_in(client), -1);
  EXPECT_THAT(Game(server, nullptr, {.level = "moon"}).await_end(), HasSubstr("that level"));
  const std::string token = net::mint_token(net::KeyRing::generate(), {.player = "Zoë"});
  EXPECT_THAT(Game(server, nullptr, {.token = token.c_str()}).await_end(), HasSubstr("has no key"));

  server.process.send_signal(SIGTERM);
  ASSERT_TRUE(game.run_until([&] { return ghould_closing_in(client) > 0; }));
  const float first = ghould_closing_in(client);
  EXPECT_TRUE(game.run_until([&] { return ghould_closing_in(client) < first; }));
}

TEST(CApi, TheHeaderIsC99) {
  const ProcessResult compiled = run_process(
      GHOULD_C_COMPILER, {"-std=c99", "-pedantic-errors", "-Wstrict-prototypes", "-Werror",
                          "-fsyntax-only", source_path("client_stub/c/ghould_client.h")});
  EXPECT_EQ(compiled.exit_code, 0) << compiled.err;
}

TEST(CApi, TheLibraryExportsOnlyCAndNeedsNothingOfTheServers) {
  EXPECT_THAT(run_process("nm", {"-Dj", "--defined-only", GHOULD_C_LIBRARY}).out,
              testing::MatchesRegex("(ghould_[a-z_]+\n)+"));
  EXPECT_THAT(run_process("readelf", {"--dynamic", GHOULD_C_LIBRARY}).out,
              HasSubstr("[libghould_client.so.1]"));
  EXPECT_THAT(run_process("ldd", {GHOULD_C_LIBRARY}).out,
              AllOf(HasSubstr("libenet"), Not(testing::ContainsRegex("SDL|embree|tbb|spdlog"))));
}

}  // namespace
}  // namespace ghould
