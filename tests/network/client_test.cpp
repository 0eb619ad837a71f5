#include <gmock/gmock.h>

#include "protocol/error.h"
#include "tests/network/rig.h"

namespace ghould {
namespace {

using client::Status;
using testing::HasSubstr;

TEST(Client, RefusesAnUnusableAddress) {
  for (const char* address : {"", ":7777", "127.0.0.1:", "127.0.0.1:0", "127.0.0.1:65536",
                              "127.0.0.1:7x", "[::1]:7777"}) {
    EXPECT_THROW(client::Client({.address = address}), Error) << address;
  }
}

TEST(Client, KeepsTryingForTenSecondsAndThenSaysSo) {
  Bench bench;
  const UdpSocket deaf;
  const TestClient& caller = bench.add_client(deaf.address());
  bench.run(10 * kRigTickRate - 3);
  EXPECT_TRUE(caller.is(Status::connecting));
  bench.run(6);
  EXPECT_EQ(caller.client.end_reason(), "no answer from " + deaf.address().text() + " in 10 s");
}

TEST(Client, FindsAServerThatAnswersOnlyAfterNineSeconds) {
  Rig rig;
  Relay& relay = rig.add_relay();
  relay.link.loss_percent = 100;
  const TestClient& caller = rig.add_client(relay.address());
  rig.run(9 * kRigTickRate);
  relay.link.loss_percent = 0;
  EXPECT_TRUE(rig.run_until([&] { return caller.is(Status::playing); }));
}

TEST(Client, NoticesThatTheServerHasGone) {
  Rig rig;
  Relay& relay = rig.add_relay();
  const TestClient& player = rig.join({.reconnect = false}, &relay);
  relay.link.loss_percent = 100;
  ASSERT_TRUE(rig.run_until([&] { return player.is(Status::ended); }, 11));
  EXPECT_EQ(player.client.end_reason(), "the connection timed out");
}

class BadServer : public testing::Test {
 protected:
  static constexpr EntityId kSelf = 5;

  void SetUp() override {
    ASSERT_TRUE(bench.run_until([&] { return server.peer.has_value(); }));
  }

  void say(const net::ServerMessage& message) {
    server.say(net::encode(message));
    bench.run(3);
  }

  void welcome_to(net::Bytes nav) {
    say(net::Challenge{1});
    say(net::Welcome{0, "yard\n\x1b", 1, net::nav_hash(nav), static_cast<std::uint32_t>(nav.size()),
                     rules, catalog});
  }

  void admit() {
    welcome_to(stage->nav().bytes());
    say(net::NavChunk{stage->nav().bytes()});
    say(net::Joined{0, kSelf, 0});
  }

  void show(const EntityState& entity, PolygonId own_polygon = 0, Tick tick = 1) {
    net::Frame frame{{.tick = tick, .own_place = {{}, own_polygon}}, {{net::Record::of(entity)}}};
    server.say(net::SnapshotWriter().write(frame, nullptr), net::Channel::unreliable);
  }

  std::string complaint() {
    EXPECT_TRUE(bench.run_until([&] { return server.farewell.has_value(); }, 1));
    return victim.client.end_reason();
  }

  std::shared_ptr<const Stage> stage = yard_with();
  MovementRules rules = stage->movement();
  Catalog catalog = stage->catalog();
  Bench bench;
  Puppet& server = bench.add_puppet(net::Address::loopback());
  TestClient& victim = bench.add_client(server.endpoint.address());
};

TEST_F(BadServer, IsBelievedWhileItBehavesButItsTextIsMadePlain) {
  admit();
  show({.id = kSelf});
  bench.run(3);
  EXPECT_TRUE(victim.is(Status::playing));
  EXPECT_EQ(victim.client.session().level_name, "yard??");
}

// Its ticks are past what a float holds, and the 16 bits of ticks wrap.
TEST_F(BadServer, IsDrawnSmoothlyWhenItHasBeenUpForThirtyDays) {
  constexpr Tick kStart = (30U * 24 * 3600 * kRigTickRate | 0xFFFFU) - 50;
  welcome_to(stage->nav().bytes());
  say(net::NavChunk{stage->nav().bytes()});
  say(net::Joined{0, kNoEntity, kStart});
  const auto looping = std::ranges::find(catalog.clips, true, &Catalog::Clip::loops);
  const Animation clip{static_cast<ClipId>(looping - catalog.clips.begin()), kStart};
  client::Picture picture;
  victim.frame = [&] { return picture = victim.client.update(Input()); };
  bench.set_frames_a_tick(3);
  for (Tick age = 1; age <= 100; ++age) {
    show({.id = 9, .position = {age * 0.1, 0, 0}, .health = 1, .animation = clip}, 0, kStart + age);
    server.endpoint.flush(bench.now());
    bench.run(1);
    if (age > 1) {
      const double drawn_age = picture.tick - kStart;
      ASSERT_NEAR(drawn_age, age - 1.0 / 3, 0.01);
      ASSERT_NEAR(picture.entities[0].state.position.x, drawn_age * 0.1, 1e-3);
      ASSERT_NEAR(picture.entities[0].clip_time,
                  std::fmod(drawn_age / kRigTickRate, looping->length), 1e-3);
    }
  }
}

TEST_F(BadServer, SendsGarbage) {
  server.say(Datagram(30, 0xAB));
  EXPECT_THAT(complaint(), HasSubstr("the server sent a malformed message"));
}

TEST_F(BadServer, SkipsTheWelcome) {
  say(net::Joined{0, kSelf, 0});
  EXPECT_THAT(complaint(), HasSubstr("out of turn"));
}

TEST_F(BadServer, SendsAnInsightToAPlayer) {
  admit();
  say(net::Insight{});
  EXPECT_THAT(complaint(), HasSubstr("out of turn"));
}

TEST_F(BadServer, StartsTheHandshakeAgainInPlay) {
  admit();
  say(net::Challenge{2});
  EXPECT_THAT(complaint(), HasSubstr("out of turn"));
}

TEST_F(BadServer, SendsASpeedThatIsNotANumber) {
  rules.walk_speed = std::numeric_limits<float>::quiet_NaN();
  welcome_to(stage->nav().bytes());
  EXPECT_THAT(complaint(), HasSubstr("out of range"));
}

TEST_F(BadServer, SendsAnotherNavmeshThanItNamed) {
  welcome_to(Datagram(100, 1));
  say(net::NavChunk{Datagram(100, 2)});
  EXPECT_THAT(complaint(), HasSubstr("does not match its hash"));
}

TEST_F(BadServer, SendsTooMuchNavmesh) {
  welcome_to(Datagram(100, 1));
  say(net::NavChunk{Datagram(101, 1)});
  EXPECT_THAT(complaint(), HasSubstr("than was asked for"));
}

TEST_F(BadServer, SendsADamagedNavmeshWithTheRightHash) {
  welcome_to(Datagram(100, 1));
  say(net::NavChunk{Datagram(100, 1)});
  EXPECT_THAT(complaint(), HasSubstr("the navmesh is damaged"));
}

TEST_F(BadServer, NeverSendsTheNavmesh) {
  welcome_to(Datagram(100, 1));
  bench.run(60 * kRigTickRate);
  EXPECT_EQ(complaint(), "joining took too long");
}

TEST_F(BadServer, NamesATypeThatIsNotInTheCatalog) {
  admit();
  show({.id = kSelf, .type = 999});
  EXPECT_THAT(complaint(), HasSubstr("not in the catalog"));
}

TEST_F(BadServer, ASnapshotThatOvertakesItsCatalogIsPassedOver) {
  admit();
  const auto new_clip = static_cast<ClipId>(catalog.clips.size());
  show({.id = kSelf, .animation = {.clip = new_clip}});
  bench.run(3);
  EXPECT_TRUE(victim.is(Status::connecting));
  catalog.clips.push_back({"limp", 1});
  say(net::News{.tick = 1, .catalog = catalog});
  show({.id = kSelf, .animation = {.clip = new_clip}}, 0, 2);
  bench.run(3);
  EXPECT_TRUE(victim.is(Status::playing));

  catalog.clips.front().name = "renamed";
  say(net::News{.tick = 3, .catalog = catalog});
  EXPECT_THAT(complaint(), HasSubstr("changes what an id means"));
}

class BadNews : public BadServer, public testing::WithParamInterface<net::NewsItem> {};

TEST_P(BadNews, EndsTheSession) {
  admit();
  say(net::News{1, {}, {GetParam()}});
  EXPECT_THAT(complaint(),
              testing::ContainsRegex("not in the catalog|alert level is out of range"));
}

INSTANTIATE_TEST_SUITE_P(Items, BadNews,
                         testing::ValuesIn(std::vector<net::NewsItem>{
                             {net::NewsItem::Kind::cue, 5, kNoEntity, 999},
                             {net::NewsItem::Kind::radio, 5, kNoEntity, 999},
                             {net::NewsItem::Kind::alert, kNoEntity, 999, 2},
                             {net::NewsItem::Kind::alert, kNoEntity, 0, 0},
                             {net::NewsItem::Kind::alert, kNoEntity, 0, 5}}),
                         [](const auto& item) { return std::to_string(item.index); });

TEST_F(BadServer, SendsAnUnknownRole) {
  catalog.types.back().role = Role{99};
  welcome_to(stage->nav().bytes());
  EXPECT_THAT(complaint(), HasSubstr("an unknown role"));
}

TEST_F(BadServer, ShowsADoorThatTheNavmeshLacks) {
  catalog.types[1].role = Role::door;
  admit();
  show({.id = 1, .type = 1});
  EXPECT_THAT(complaint(), HasSubstr("a door is not on the navmesh"));
}

TEST_F(BadServer, PutsThePlayerOffTheNavmesh) {
  admit();
  show({.id = kSelf}, 1'000'000);
  EXPECT_THAT(complaint(), HasSubstr("not on the navmesh"));
}

}  // namespace
}  // namespace ghould
