#include <fstream>

#include <gmock/gmock.h>

#include "protocol/net/enet_host.h"
#include "tests/network/rig.h"

namespace ghould {
namespace {

using net::Channel;
using net::Reason;

// An Endpoint that listens, and one client of plain ENet with all its defaults.
class EndpointAndPlainENet : public testing::Test {
 protected:
  void SetUp() override {
    bench.on_each_tick([this] {
      ENetEvent event{};
      while (!stalled && enet_host_service(client.get(), &event, 0) > 0) {
        if (event.type == ENET_EVENT_TYPE_RECEIVE) {
          ++received;
          enet_packet_destroy(event.packet);
        }
      }
    });
    peer = call(*client);
    ASSERT_TRUE(bench.run_until([&] { return server.peer.has_value(); }));
  }

  static net::HostHandle plain_host(std::size_t peers, const char* from) {
    const ENetAddress address{net::Address::resolve(from, 0).host, 0};
    return {enet_host_create(&address, peers, 2, 0, 0), enet_host_destroy};
  }

  ENetPeer* call(ENetHost& from) const {
    const ENetAddress address{server.endpoint.address().host, server.endpoint.address().port};
    return enet_host_connect(&from, &address, 2, 0);
  }

  void send_to_server(std::size_t size) const {
    const Datagram bytes(size);
    enet_peer_send(peer, 0, enet_packet_create(bytes.data(), size, ENET_PACKET_FLAG_RELIABLE));
    enet_host_flush(client.get());
  }

  // Connections that never answer the server, as those from a forged address do not.
  net::HostHandle half_open(std::size_t count, const char* from) {
    net::HostHandle forger = plain_host(count, from);
    for (std::size_t index = 0; index < count; ++index) {
      call(*forger);
    }
    enet_host_flush(forger.get());
    bench.run(2);
    return forger;
  }

  Bench bench;
  Puppet& server =
      bench.add_puppet(net::Address::loopback(),
                       {.peers = 64, .incoming_message = 512, .outgoing_waiting = 64 << 10});
  net::HostHandle client = plain_host(1, "127.0.0.1");
  ENetPeer* peer = nullptr;
  bool stalled = false;
  int received = 0;
};

TEST_F(EndpointAndPlainENet, NoDatagramIsPlannedLargerThan1200BytesWhateverThePeerAsks) {
  EXPECT_LT(server.endpoint.message_room(*server.peer), net::kMaxDatagram);
}

TEST_F(EndpointAndPlainENet, AMessageInAnEnvelopeReachesPlainENetOnce) {
  bench.run(3);
  const auto envelope = server.endpoint.envelope_for(*server.peer, 1);
  ASSERT_TRUE(envelope);
  Datagram datagram(envelope->begin(), envelope->end());
  datagram.push_back('x');
  const net::Address to = server.endpoint.address_of(*server.peer);
  const ENetAddress target{to.host, to.port};
  const ENetBuffer buffer{datagram.data(), datagram.size()};
  for (int copy = 0; copy < 2; ++copy) {
    enet_socket_send(static_cast<ENetSocket>(server.endpoint.socket()), &target, &buffer, 1);
  }
  server.say(Datagram(1), Channel::unreliable);
  EXPECT_FALSE(server.endpoint.envelope_for(*server.peer, 1));
  bench.run(2);
  EXPECT_EQ(received, 2);
}

// Those that have a datagram to themselves bypass ENet, which must still take the others.
TEST_F(EndpointAndPlainENet, UnreliableMessagesKeepArrivingAfterTheirNumbersWrap) {
  int arrived = 0;
  const auto send_together = [&](int count) {
    for (; count > 0; --count) {
      enet_peer_send(peer, 1, enet_packet_create("x", 1, ENET_PACKET_FLAG_UNSEQUENCED));
    }
    enet_host_flush(client.get());
    server.endpoint.receive(bench.now());
    while (server.endpoint.next_arrival()) {
      ++arrived;
    }
  };
  for (int round = 0; round < 2; ++round) {
    for (int sent = 0; sent < 40'000; ++sent) {
      send_together(1);
    }
    send_together(2);
  }
  EXPECT_EQ(arrived, 80'004);
}

TEST_F(EndpointAndPlainENet, ALoneMessageDoesNotOvertakeThoseThatCameBeforeIt) {
  bench.run(3);
  for (const std::string_view datagram : {"ab", "c", "de", "f"}) {
    for (const char& message : datagram) {
      enet_peer_send(peer, 1, enet_packet_create(&message, 1, ENET_PACKET_FLAG_UNSEQUENCED));
    }
    enet_host_flush(client.get());
  }
  server.endpoint.receive(bench.now());
  std::string arrived;
  while (const auto arrival = server.endpoint.next_arrival()) {
    arrived += static_cast<char>(arrival->message.front());
  }
  EXPECT_EQ(arrived, "abcdef");
}

TEST_F(EndpointAndPlainENet, ThePeerCannotTurnTheThrottleBackOn) {
  enet_peer_throttle_configure(peer, 60'000, 0, ENET_PEER_PACKET_THROTTLE_SCALE);
  constexpr int kMessages = 200;
  for (int sent = 0; sent < kMessages; ++sent) {
    stalled = sent % 40 > 25;  // which makes the round trip jump
    server.say(Datagram(1));
    server.say(Datagram(100), Channel::unreliable);
    server.endpoint.flush(bench.now());
    bench.run(1);
  }
  stalled = false;
  bench.run(kRigTickRate);
  EXPECT_EQ(received, 2 * kMessages);
}

TEST_F(EndpointAndPlainENet, OneReceiveReadsPast256DatagramsAndPastEmptyAndOversizedOnes) {
  const UdpSocket stranger;
  for (int round = 0; round < 10; ++round) {
    for (const std::size_t size : {0, 0, 5000}) {
      stranger.send(server.endpoint.address(), Datagram(size));
    }
  }
  for (int datagram = 0; datagram < 300; ++datagram) {
    stranger.send(server.endpoint.address(), Datagram(1));
  }
  send_to_server(1);
  server.take_turn(bench.now());
  EXPECT_EQ(server.messages.size(), 1U);
}

TEST_F(EndpointAndPlainENet, TheSocketHoldsAnInputFromEachOfThousandsOfClients) {
  std::size_t system_limit = 0;
  std::ifstream("/proc/sys/net/core/rmem_max") >> system_limit;
  if (system_limit < (2 << 20)) {
    GTEST_SKIP() << "net.core.rmem_max is only " << system_limit;
  }
  const UdpSocket crowd;
  const std::uint64_t before = server.endpoint.traffic().bytes_received;
  for (int datagram = 0; datagram < 3000; ++datagram) {
    crowd.send(server.endpoint.address(), Datagram(60));
  }
  bench.run(2);
  EXPECT_GE(server.endpoint.traffic().bytes_received - before, 3000U * 60);
}

TEST_F(EndpointAndPlainENet, ALargeMessageGoesOutButDoesNotComeIn) {
  server.say(Datagram(20'000));
  send_to_server(512);
  bench.run(kRigTickRate);
  EXPECT_EQ(received, 1);
  send_to_server(20'000);
  bench.run(2);
  EXPECT_THAT(server.messages, testing::ElementsAre(testing::SizeIs(512)));
  ASSERT_TRUE(server.farewell);
  EXPECT_EQ(server.farewell->reason, Reason::too_large);
}

// ENet would allocate a bit for each fragment, and count only the message's one byte.
TEST_F(EndpointAndPlainENet, AShortMessageInAMillionFragmentsIsRefused) {
  send_to_server(1);
  bench.run(2);
  const Datagram bytes(1);
  enet_peer_send(peer, 0, enet_packet_create(bytes.data(), 1, ENET_PACKET_FLAG_RELIABLE));
  ENetProtocol& command =
      reinterpret_cast<ENetOutgoingCommand*>(enet_list_back(&peer->outgoingCommands))->command;
  command.header.command =
      int{ENET_PROTOCOL_COMMAND_SEND_FRAGMENT} | ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE;
  command.sendFragment = {command.header,
                          command.header.reliableSequenceNumber,
                          ENET_HOST_TO_NET_16(1),
                          ENET_HOST_TO_NET_32(1 << 20),
                          0,
                          ENET_HOST_TO_NET_32(1)};
  bench.run(3);
  ASSERT_TRUE(server.farewell);
  EXPECT_EQ(server.farewell->reason, Reason::malformed);
  EXPECT_EQ(server.endpoint.traffic().over_limit, 1U);
}

TEST_F(EndpointAndPlainENet, APeerThatTakesNothingIsDroppedBeforeItsQueueGrows) {
  stalled = true;
  for (int tick = 0; tick < 10 && !server.farewell; ++tick) {
    server.say(Datagram(10'000));
    bench.run(1);
  }
  ASSERT_TRUE(server.farewell);
  EXPECT_EQ(server.farewell->reason, Reason::too_slow);
  EXPECT_EQ(server.endpoint.bytes_waiting(*server.peer), 0U);
}

TEST_F(EndpointAndPlainENet, HalfOpenConnectionsAreForgottenAfterThreeSeconds) {
  const net::HostHandle forger = half_open(40, "127.0.0.1");
  EXPECT_EQ(server.endpoint.peer_count(), 41U);
  bench.run(3 * kRigTickRate + 3);
  EXPECT_EQ(server.endpoint.peer_count(), 1U);
}

TEST_F(EndpointAndPlainENet, OneAddressCannotFillEverySlot) {
  const net::HostHandle forger = half_open(100, "127.0.0.2");
  Puppet& newcomer = bench.add_puppet(std::nullopt);
  newcomer.endpoint.connect(server.endpoint.address(), 0, bench.now());
  EXPECT_TRUE(bench.run_until([&] { return newcomer.peer.has_value(); }, 1));
  EXPECT_FALSE(server.farewell);
}

TEST(Endpoint, AStepOfTheWallClockDisconnectsNobody) {
  Rig rig;
  const TestClient& player = rig.join();
  // To ENet, this is just what such a step looks like.
  rig.on_each_tick([] { enet_time_set(enet_time_get() + 3'600'000); });
  rig.join();
  rig.run(5 * kRigTickRate);
  EXPECT_TRUE(player.is(client::Status::playing));
  EXPECT_EQ(rig.host.rooms().seats_taken(), 2U);
}

}  // namespace
}  // namespace ghould
