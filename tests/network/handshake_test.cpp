#include <algorithm>
#include <numeric>

#include <gmock/gmock.h>

#include "protocol/error.h"
#include "server/content/load_stage.h"
#include "tests/network/rig.h"
#include "tests/support/process.h"

namespace ghould {
namespace {

using client::Status;
using net::Reason;
using testing::HasSubstr;

std::shared_ptr<const Stage> manor_stage() {
  return load_stage(load_level(bundled_level_path("manor")), kRigTickRate);
}

std::size_t bytes_through(const Relay& relay) {
  return std::reduce(relay.to_client.begin(), relay.to_client.end());
}

TEST(Handshake, TheClientGetsTheLevelItsRulesAndItsNavmeshOverALossyLink) {
  const auto stage = manor_stage();
  Rig rig(stage);
  Relay& relay = rig.add_relay();
  relay.link.loss_percent = 10;
  const client::Client& client = rig.join({.name = "Zoë 幽霊"}, &relay).client;
  const client::Session& session = client.session();
  EXPECT_EQ(session.level_name, "manor");
  EXPECT_EQ(session.level_hash, stage->level().hash);
  EXPECT_EQ(session.movement.sprint_speed, stage->movement().sprint_speed);
  EXPECT_EQ(session.movement.tick_rate, kRigTickRate);
  EXPECT_EQ(session.catalog.clips.back().name, stage->catalog().clips.back().name);
  EXPECT_TRUE(std::ranges::equal(session.nav->bytes(), stage->nav().bytes()));
  EXPECT_EQ(client.name_of(session.player), "Zoë 幽霊");
}

TEST(Handshake, ClientsThatShareACacheDownloadTheNavmeshOnce) {
  const auto stage = manor_stage();
  Rig rig(stage);
  const client::Options options{.levels = client::make_level_cache()};
  const Relay& first_link = rig.add_relay();
  const Relay& second_link = rig.add_relay();
  const TestClient& first = rig.add_client(first_link.address(), options);
  const TestClient& second = rig.join(options, &second_link);
  EXPECT_EQ(first.client.session().nav, second.client.session().nav);
  EXPECT_GT(bytes_through(first_link), stage->nav().bytes().size());
  EXPECT_LT(bytes_through(second_link), stage->nav().bytes().size() / 4);
}

TEST(Handshake, AClientTakesOverADownloadThatAnotherGaveUp) {
  Rig rig;
  const client::Options options{.levels = client::make_level_cache()};
  TestClient& first = rig.add_client(rig.address(), options);
  ASSERT_TRUE(rig.run_until([&] { return first.client.session().level_hash != 0; }));
  first.client.leave();
  EXPECT_TRUE(rig.join(options).is(Status::playing));
}

TEST(Handshake, NothingLargeIsSentBeforeTheCookieComesBack) {
  Rig rig(manor_stage());
  const Relay& relay = rig.add_relay();
  const Puppet& silent = rig.challenged_puppet(&relay);
  EXPECT_EQ(rig.fate_of(silent), Reason::join_timed_out);
  EXPECT_EQ(silent.messages.size(), 1U);
  EXPECT_THAT(relay.to_client, testing::Each(testing::Le(80U)));
}

TEST(Handshake, SkippingOrGuessingTheCookieGetsNothing) {
  Rig rig;
  std::vector<std::uint64_t> cookies;
  for (const net::ClientMessage& message : std::initializer_list<net::ClientMessage>{
           net::Hello{1234, "guesser"}, net::NavRequest{}, net::Ready{}}) {
    Puppet& puppet = rig.challenged_puppet();
    puppet.say(net::encode(message));
    EXPECT_EQ(rig.fate_of(puppet), Reason::malformed);
    EXPECT_EQ(puppet.messages.size(), 1U);
    EXPECT_THAT(cookies, testing::Not(testing::Contains(cookie_of(puppet))));
    cookies.push_back(cookie_of(puppet));
  }
}

TEST(Handshake, AnotherVersionIsToldWhichOneTheServerSpeaks) {
  Rig rig;
  Puppet& puppet = rig.add_puppet(std::nullopt);
  puppet.endpoint.connect(rig.address(), net::kGreeting + 1, rig.now());
  EXPECT_EQ(rig.fate_of(puppet), Reason::wrong_version);
  EXPECT_THAT(puppet.farewell->text(), HasSubstr("protocol version 1"));
}

TEST(Handshake, AFullServerSaysSoUntilSomeoneLeaves) {
  Rig rig(yard_with(), {.max_players = 2});
  TestClient& playing = rig.join();
  rig.welcomed_puppet();
  const TestClient& refused = rig.add_client(rig.address());
  ASSERT_TRUE(rig.run_until([&] { return refused.is(Status::ended); }));
  EXPECT_EQ(refused.client.end_reason(), "the server is full");
  playing.client.leave();
  EXPECT_TRUE(rig.join().is(Status::playing));
}

TEST(Handshake, ANameThatIsNotPlainTextIsRefusedAtBothEnds) {
  Rig rig;
  for (const std::string& name : std::initializer_list<std::string>{
           "", "  ", "two\nlines", "\x1b[2J", std::string("a\0b", 3), "\xff", "\xc0\xaf",
           "\xe2\x82", "\xed\xa0\x80", "\xc2\x9b", std::string(65, 'a')}) {
    Puppet& puppet = rig.challenged_puppet();
    puppet.say(net::encode(net::Hello{cookie_of(puppet), name}));
    EXPECT_EQ(rig.fate_of(puppet), Reason::bad_name);
    EXPECT_THROW(rig.add_client(rig.address(), {.name = name}), Error);
  }
}

TEST(Handshake, ShuttingDownTellsPlayersJoinersAndNewcomers) {
  Rig rig;
  const TestClient& playing = rig.join();
  const Puppet& loading = rig.welcomed_puppet();
  rig.host.stop();
  const TestClient& late = rig.add_client(rig.address());
  ASSERT_TRUE(rig.run_until([&] { return late.is(Status::ended); }));
  EXPECT_EQ(late.client.end_reason(), "the server is shutting down");
  EXPECT_EQ(playing.client.end_reason(), "the server is shutting down");
  EXPECT_EQ(rig.fate_of(loading), Reason::shutting_down);
}

TEST(Handshake, OneWhoNeverLoadsIsInNoMatchAndLosesTheSeat) {
  Rig rig(yard_with(), {.max_players = 1});
  const Puppet& loading = rig.welcomed_puppet();
  rig.run(30);
  EXPECT_THAT(rig.first_match().world().players, testing::IsEmpty());
  EXPECT_EQ(rig.fate_of(loading, 70), Reason::join_timed_out);
  EXPECT_TRUE(rig.host.rooms().all().empty());
  EXPECT_TRUE(rig.join().is(Status::playing));
}

}  // namespace
}  // namespace ghould
