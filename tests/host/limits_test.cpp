#include "protocol/net/enet_host.h"
#include "tests/host/fates.h"

namespace ghould {
namespace {

TEST(Limits, Players) {
  Rig rig(yard_with(), {.max_players = 2});
  rig.join();
  rig.welcomed_puppet();
  EXPECT_FALSE(rig.host.vitals().has_room);
  expect_refusal(rig, {}, net::Reason::server_full);
}

TEST(Limits, MatchesWhileThoseThatRunStillFill) {
  Rig rig(yard_with(), {.max_matches = 1});
  rig.join({.match = "ours"});
  expect_refusal(rig, {}, net::Reason::too_many_matches);
  expect_refusal(rig, {.match = "theirs"}, net::Reason::too_many_matches);
  EXPECT_TRUE(rig.join({.match = "ours"}).is(client::Status::playing));
}

TEST(Limits, ThereIsNoRoomOnceEveryMatchIsTakenAndNoneIsOpen) {
  Rig rig(yard_with(), {.players_per_match = 2, .max_matches = 2});
  rig.join({.match = "ours"});
  rig.join();
  EXPECT_TRUE(rig.host.vitals().has_room);
  rig.join();
  EXPECT_FALSE(rig.host.vitals().has_room);
}

TEST(Limits, TheLengthOfAMatchsName) {
  Rig rig;
  Puppet& puppet = rig.challenged_puppet();
  puppet.say(net::encode(
      net::Hello{.cookie = cookie_of(puppet), .name = "ann", .match = std::string(65, 'm')}));
  EXPECT_EQ(rig.fate_of(puppet, 1), net::Reason::bad_name);
  EXPECT_EQ(rig.host.vitals().refusals.at("bad_name"), 1U);
}

TEST(Limits, TheSizeOfAMessage) {
  Rig rig;
  Puppet& puppet = rig.playing_puppet();
  puppet.say(Datagram(513), net::Channel::unreliable);
  EXPECT_EQ(rig.fate_of(puppet, 1), net::Reason::too_large);
  EXPECT_EQ(rig.host.vitals().disconnects.at("too_large"), 1U);
}

TEST(Limits, TheRateOfMessagesHoweverSmall) {
  Rig rig;
  Puppet& puppet = rig.playing_puppet();
  int a_tick = 16;
  rig.on_each_tick([&] {
    for (int sent = 0; sent < a_tick && !puppet.farewell; ++sent) {
      puppet.say(net::encode(net::InputBatch{}), net::Channel::unreliable);
    }
  });
  rig.run(10 * kRigTickRate);
  EXPECT_FALSE(puppet.farewell);
  a_tick = 32;
  EXPECT_EQ(rig.fate_of(puppet, 2), net::Reason::flooding);
}

TEST(Limits, HandshakesWithoutOneAddressLockingOthersOut) {
  constexpr int kMost = 20;
  Rig rig(yard_with(), {.max_handshakes = kMost});
  const auto call_from = [&](const char* host) -> Puppet& {
    Puppet& puppet = rig.add_puppet(net::Address::resolve(host, 0));
    puppet.endpoint.connect(rig.address(), net::kGreeting, rig.now());
    rig.run(5);
    return puppet;
  };
  for (int hog = 0; hog < kMost; ++hog) {
    EXPECT_FALSE(call_from("127.0.0.2").farewell);
  }
  EXPECT_EQ(rig.fate_of(call_from("127.0.0.2"), 1), net::Reason::too_many_handshakes);
  EXPECT_THAT(call_from("127.0.0.3").messages, testing::SizeIs(1));
  EXPECT_EQ(rig.host.vitals().handshakes, kMost);
  EXPECT_EQ(rig.host.vitals().refusals.at("too_many_handshakes"), 2U);
}

TEST(Limits, OneSeatsSecretCannotTakeEveryHandshake) {
  constexpr int kMost = 4;
  Rig rig(yard_with(), {.max_handshakes = kMost});
  const auto secret = rig.join().client.session().secret;
  for (int hog = 0; hog < kMost; ++hog) {
    Puppet& puppet = rig.challenged_puppet();
    puppet.say(net::encode(net::Hello{cookie_of(puppet), "ann", secret}));
    rig.run(3);
  }
  EXPECT_EQ(rig.host.vitals().handshakes, 1U);
  EXPECT_EQ(rig.host.vitals().refusals.at("replaced"), kMost - 1);
  EXPECT_TRUE(rig.join({.secret = secret}).is(client::Status::playing));
}

TEST(Limits, ACrowdedSocketGivesAReasonThatClientsWaitOut) {
  Bench bench;
  net::Endpoint server({.peers = 20});
  server.listen(net::Address::loopback());
  bench.on_each_tick([&] {
    server.receive(bench.now());
    while (server.next_arrival()) {
    }
  });
  const auto call_from = [&](const char* host) -> const Puppet* {
    Puppet& caller = bench.add_puppet(net::Address::resolve(host, 0));
    caller.endpoint.connect(server.address(), net::kGreeting, bench.now());
    bench.run(5);
    return &caller;
  };
  for (int hog = 0; hog < 16; ++hog) {
    call_from("127.0.0.2");
  }
  const Puppet* beyond_its_share = call_from("127.0.0.2");
  call_from("127.0.0.3");
  ASSERT_TRUE(beyond_its_share->farewell);
  EXPECT_EQ(beyond_its_share->farewell->reason, net::Reason::too_many_handshakes);
}

TEST(Limits, ABurstBeyondTheHandshakesGetsInByTryingAgain) {
  constexpr std::size_t kBurst = 8;
  Rig rig(yard_with(), {.max_handshakes = 2});
  for (std::size_t added = 0; added < kBurst; ++added) {
    rig.add_client(rig.address());
  }
  EXPECT_TRUE(rig.run_until([&] { return rig.host.vitals().players == kBurst; }, 10));
  EXPECT_GT(rig.host.vitals().refusals.at("too_many_handshakes"), 0U);
}

TEST(Limits, AClientThatNeverGetsAHandshakeSaysWhy) {
  Rig rig(yard_with(), {.max_handshakes = 1});
  rig.welcomed_puppet();
  const TestClient& late = rig.add_client(rig.address());
  ASSERT_TRUE(rig.run_until([&] { return late.is(client::Status::ended); }, 12));
  EXPECT_EQ(late.client.end_reason(), net::Farewell{net::Reason::too_many_handshakes}.text());
  EXPECT_LE(rig.host.vitals().refusals.at("too_many_handshakes"), 21U);
}

TEST(Limits, MessagesThatWaitForOneThatNeverComes) {
  Rig rig;
  const net::HostHandle caller = net::create_host({});
  const ENetAddress server{rig.address().host, rig.address().port};
  ENetPeer& peer = *enet_host_connect(caller.get(), &server, 2, net::kGreeting);
  rig.on_each_tick([&] {
    for (ENetEvent event{}; enet_host_service(caller.get(), &event, 0) > 0;) {
      enet_packet_destroy(event.packet);
    }
  });
  rig.run(5);
  ASSERT_EQ(peer.state, ENET_PEER_STATE_CONNECTED);
  ++peer.channels[0].outgoingReliableSequenceNumber;
  for (int sent = 0; sent < 100; ++sent) {
    enet_peer_send(&peer, 0, enet_packet_create("x", 1, ENET_PACKET_FLAG_RELIABLE));
  }
  rig.run(10);
  EXPECT_EQ(rig.host.vitals().refusals.at("flooding"), 1U);
}

TEST(Limits, ANewcomerWaitsUntilItMayBeAdmitted) {
  bool may_admit = false;
  Rig rig({yard_with()}, {}, [&] { return may_admit; });
  const TestClient& newcomer = rig.add_client(rig.address());
  rig.run(2 * kRigTickRate);
  EXPECT_EQ(rig.host.vitals().seats_taken, 0U);
  may_admit = true;
  EXPECT_TRUE(rig.run_until([&] { return newcomer.is(client::Status::playing); }, 1));
}

TEST(Limits, AClientCannotChooseWhatItsLeavingIsCountedAs) {
  Rig rig;
  Puppet& liar = rig.challenged_puppet();
  liar.endpoint.close(*liar.peer, net::Reason::overloaded);
  rig.run(3);
  EXPECT_EQ(rig.host.vitals().refusals.at("overloaded"), 0U);
  EXPECT_EQ(rig.host.vitals().refusals.at("left"), 1U);
}

// The sender falls silent, as one with a forged address does, after this many datagrams.
class Stranger : public testing::TestWithParam<int> {};

TEST_P(Stranger, IsSentLittleMoreThanItSends) {
  Rig rig(yard_with(), {.keys = net::KeyRing::generate()});
  net::Endpoint stranger{net::Limits()};
  stranger.connect(rig.address(), net::kGreeting, rig.now());
  for (int turn = 0; turn < GetParam(); ++turn) {
    stranger.receive(rig.now());
    rig.run(1);
  }
  rig.run(30 * kRigTickRate);
  const Vitals& vitals = rig.host.vitals();
  EXPECT_GT(vitals.bytes_sent, 0U);
  EXPECT_LE(vitals.bytes_sent, 4 * vitals.bytes_received);
  EXPECT_EQ(vitals.handshakes, 0U);
}

INSTANTIATE_TEST_SUITE_P(Limits, Stranger, testing::Values(1, 2, 3));

}  // namespace
}  // namespace ghould
