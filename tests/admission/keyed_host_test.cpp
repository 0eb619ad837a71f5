#include "tests/admission/samples.h"
#include "tests/admission/wiretap.h"
#include "tests/network/gamer.h"

namespace ghould {
namespace {

using namespace std::chrono_literals;
using client::Status;
using net::Channel;
using net::Reason;

std::string text_of(Reason reason) {
  return net::Farewell{reason}.text();
}

HostSettings keyed_settings() {
  HostSettings settings;
  settings.max_players = 2;
  settings.keys = sample_ring();
  settings.server_id = "eu-1";
  return settings;
}

struct KeyedHost : testing::Test {
  net::Ticket ticket(std::string match = "") const {
    return ticket_at(rig.wall_time(), std::move(match), "eu-1");
  }
  static std::string token_of(const net::Ticket& ticket) {
    return net::mint_token(sample_ring(), ticket);
  }
  std::string token() const { return token_of(ticket()); }

  // "playing", or why not.
  std::string fate_of(client::Options options) {
    const TestClient& player = rig.add_client(rig.address(), std::move(options));
    EXPECT_TRUE(rig.run_until([&] { return !player.is(Status::connecting); }, 30));
    return player.is(Status::playing) ? "playing" : player.client.end_reason();
  }

  TestClient& join_through_tap(const std::string& match = "") {
    TestClient& player = rig.add_client(tap.address(), {.token = token_of(ticket(match))});
    EXPECT_TRUE(rig.run_until([&] { return player.is(Status::playing); }))
        << player.client.end_reason();
    return player;
  }

  // Flips a bit of the first `count` messages that go that way on that channel.
  void spoil(bool is_to_server, Channel channel, int count) {
    tap.meddle = [=, this](Wiretap::Message message) mutable {
      if (message.is_to_server == is_to_server && message.channel == channel && count-- > 0) {
        message.bytes = with_bit_flipped(message.bytes, 8 * message.bytes.size() / 2);
      }
      tap.deliver(message);
    };
  }

  Rig rig{yard_with(), keyed_settings()};
  Wiretap tap{rig, rig.address()};
};

float distance_walked(const TestClient& player) {
  return glm::length(plan(player.find(player.client.session().player)->position));
}

Input go_east() {
  return {.move_x = 32767};
}

TEST_F(KeyedHost, ATokenNamesThePlayerAndTheMatchAndWorksOnce) {
  const std::string token = token_of(ticket("crypt"));
  TestClient& player = rig.join({.name = "other", .token = token});
  EXPECT_EQ(player.client.name_of(player.client.session().player), "Zoë");
  EXPECT_EQ(player.client.session().match, "crypt");
  EXPECT_EQ(fate_of({.token = token}), text_of(Reason::token_used));
  player.client.leave();
  EXPECT_EQ(fate_of({.token = token}), text_of(Reason::token_used));
}

TEST_F(KeyedHost, OfTwoWhoComeAtOnceWithOneTokenOneGetsIn) {
  const client::Options options{.token = token()};
  const TestClient& first = rig.add_client(rig.address(), options);
  const TestClient& second = rig.add_client(rig.address(), options);
  rig.run(2 * kRigTickRate);
  EXPECT_THAT((std::array{first.client.status(), second.client.status()}),
              testing::UnorderedElementsAre(Status::playing, Status::ended));
}

TEST_F(KeyedHost, EachUnfitTokenIsRefusedForWhatItIs) {
  EXPECT_EQ(fate_of({}), text_of(Reason::token_needed));
  EXPECT_EQ(fate_of({.token = net::mint_token(net::KeyRing::generate(), ticket())}),
            text_of(Reason::bad_token));
  EXPECT_EQ(fate_of({.token = token_of(ticket_at(rig.wall_time(), "", "eu-2"))}),
            text_of(Reason::wrong_server));
  EXPECT_EQ(fate_of({.token = token_of(ticket_at(rig.wall_time()))}),
            text_of(Reason::wrong_server));
  EXPECT_EQ(fate_of({.token = token_of(ticket("crypt")), .match = "attic"}),
            text_of(Reason::wrong_match));
  EXPECT_EQ(fate_of({.token = token_of(ticket_at(rig.wall_time() + 1h, "", "eu-1"))}),
            text_of(Reason::token_early));
  const std::string aged = token();
  rig.run(60 * kRigTickRate);
  EXPECT_EQ(fate_of({.token = aged}), text_of(Reason::token_expired));
}

TEST_F(KeyedHost, ATokenFromAClockThatIsALittleAheadWaitsItsTime) {
  const net::WallTime issued = rig.wall_time() + 2s;
  EXPECT_EQ(fate_of({.token = token_of(ticket_at(issued, "", "eu-1"))}), "playing");
  EXPECT_GE(rig.wall_time(), issued);
}

TEST_F(KeyedHost, AFullServerDoesNotSpendTheToken) {
  rig.join({.token = token()});
  TestClient& leaver = rig.join({.token = token()});
  const client::Options late{.token = token()};
  EXPECT_EQ(fate_of(late), text_of(Reason::server_full));
  leaver.client.leave();
  EXPECT_EQ(fate_of(late), "playing");
}

TEST_F(KeyedHost, AClientReturnsAfterItsTokenHasExpired) {
  Relay& relay = rig.add_relay(kPoorLink);
  const Gamer gamer(rig, {.token = token()}, &relay);
  const EntityId id = gamer.id();
  rig.run(60 * kRigTickRate);
  relay.link.loss_percent = 100;
  ASSERT_TRUE(rig.run_until([&] { return gamer.seat.is(Status::reconnecting); }));
  relay.link = kPoorLink;
  ASSERT_TRUE(rig.run_until([&] { return gamer.seat.is(Status::playing); }))
      << gamer.seat.client.end_reason();
  EXPECT_EQ(gamer.id(), id);
}

TEST_F(KeyedHost, ASeatsSecretIsNoWayRoundTheToken) {
  const auto secret = rig.join({.token = token()}).client.session().secret;
  EXPECT_EQ(fate_of({.secret = secret}), text_of(Reason::token_needed));
  const std::string aged = token();
  rig.run(60 * kRigTickRate);
  EXPECT_EQ(fate_of({.secret = net::Secret{1, 2}, .token = aged}), text_of(Reason::unknown_secret));
}

TEST_F(KeyedHost, ATerribleLinkCostsNobodyTheirToken) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Rig own(yard_with(), keyed_settings());
    net::BadLink link = kTerribleLink;
    link.seed = seed;
    const std::string token = token_of(ticket_at(own.wall_time(), "", "eu-1"));
    const Gamer gamer(own, {.token = token}, &own.add_relay(link));
    own.run(5 * kRigTickRate);
    EXPECT_TRUE(gamer.seat.is(Status::playing)) << seed << gamer.seat.client.end_reason();
  }
}

TEST_F(KeyedHost, NoNameOrSecretIsInTheTraffic) {
  const TestClient& player = join_through_tap("the crypt");
  const auto seat = std::bit_cast<std::array<char, 16>>(player.client.session().secret.value());
  ASSERT_GT(tap.heard.size(), 5);
  for (const Wiretap::Message& message : tap.heard) {
    for (const std::string_view text : std::initializer_list<std::string_view>{
             "Zoë", "the crypt", "eu-1", "player", {seat.data(), 8}}) {
      EXPECT_FALSE(holds_text(message.bytes, text)) << text;
    }
  }
}

TEST_F(KeyedHost, ACapturedConversationGetsNobodyInAndSpendsNothing) {
  tap.meddle = [&](const Wiretap::Message& message) {
    if (!message.is_to_server) {
      tap.deliver(message);
    }
  };
  const client::Options options{.token = token()};
  rig.add_client(tap.address(), options);
  rig.run(kRigTickRate);
  Puppet& thief = rig.challenged_puppet();
  for (const Wiretap::Message& message : tap.heard) {
    if (message.is_to_server) {
      thief.say(message.bytes, message.channel);
    }
  }
  EXPECT_EQ(rig.fate_of(thief), Reason::bad_token);
  EXPECT_EQ(thief.messages.size(), 1);
  EXPECT_EQ(fate_of(options), "playing");
}

TEST_F(KeyedHost, ATamperedHelloGetsNobodyIn) {
  int sent = 0;
  tap.meddle = [&](Wiretap::Message message) {
    if (message.is_to_server && message.channel == Channel::reliable && ++sent == 2) {
      message.bytes.back() ^= 1U;
    }
    tap.deliver(message);
  };
  const TestClient& player = rig.add_client(tap.address(), {.token = token()});
  ASSERT_TRUE(rig.run_until([&] { return !player.is(Status::connecting); }));
  EXPECT_EQ(player.client.end_reason(), text_of(Reason::tampered));
}

TEST_F(KeyedHost, TamperedInputsMoveNobody) {
  TestClient& player = join_through_tap();
  rig.run(5);
  const float start = distance_walked(player);
  spoil(true, Channel::unreliable, 10);
  player.steer = go_east;
  rig.run(10);
  EXPECT_EQ(distance_walked(player), start);
  rig.run(kRigTickRate);
  EXPECT_GT(distance_walked(player), start + 1);
  EXPECT_EQ(tap.connections, 1);
}

TEST_F(KeyedHost, TamperedSnapshotsAreIgnored) {
  const TestClient& player = join_through_tap();
  spoil(false, Channel::unreliable, 10);
  rig.run(2);
  const Tick last = player.client.tick();
  rig.run(6);
  EXPECT_EQ(player.client.tick(), last);
  rig.run(10);
  EXPECT_GT(player.client.tick(), last);
  EXPECT_EQ(tap.connections, 1);
}

TEST_F(KeyedHost, ReplayedInputsAndSnapshotsHaveNoEffect) {
  TestClient& player = join_through_tap();
  player.steer = go_east;
  rig.run(10);
  player.steer = [] { return Input(); };
  rig.run(10);
  const float walked = distance_walked(player);
  for (const Wiretap::Message& message : tap.heard) {
    if (message.channel == Channel::unreliable) {
      tap.deliver(message);
    }
  }
  rig.run(kRigTickRate);
  EXPECT_GT(walked, 0.5);
  EXPECT_EQ(distance_walked(player), walked);
  EXPECT_TRUE(player.is(Status::playing));
  EXPECT_EQ(tap.connections, 1);
}

TEST_F(KeyedHost, AfterATamperedReliableMessageTheClientTakesItsSeatAgain) {
  const TestClient& player = join_through_tap();
  const EntityId id = player.client.session().player;
  spoil(false, Channel::reliable, 1);
  rig.join({.token = token()});  // which makes news
  ASSERT_TRUE(rig.run_until([&] { return tap.connections == 2 && player.is(Status::playing); }))
      << player.client.end_reason();
  EXPECT_EQ(player.client.session().player, id);
  EXPECT_THAT(tap.farewells, testing::ElementsAre(Reason::tampered));
}

}  // namespace
}  // namespace ghould
