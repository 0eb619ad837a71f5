#include "protocol/net/enet_host.h"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <system_error>
#include <utility>

#include "protocol/crypto/entropy.h"
#include "protocol/error.h"

namespace ghould::net {
namespace {

constexpr std::size_t kChannelCount = 2;

std::atomic<int> clock_holders = 0;

// ENet reads the wall clock plus an offset. Setting the offset before each use makes it monotonic.
void set_enet_time(Time now) {
  if (clock_holders == 0) {
    enet_time_set(milliseconds_of<enet_uint32>(now));
  }
}

std::string last_system_error() {
  return std::generic_category().message(errno);
}

bool has_datagram(const ENetHost& host) {
  enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
  return enet_socket_wait(host.socket, &condition, 0) == 0 && condition != ENET_SOCKET_WAIT_NONE;
}

}  // namespace

HeldClock::HeldClock(Time now) {
  set_enet_time(now);
  ++clock_holders;
}

HeldClock::~HeldClock() {
  --clock_holders;
}

void listen_on(ENetHost& host, const Address& address) {
  // ENet's 256 KiB holds one input from each of about 600 clients. The system may grant less.
  constexpr int kSocketBufferBytes = 8 << 20;
  const ENetAddress wanted{address.host, address.port};
  if (enet_socket_bind(host.socket, &wanted) != 0) {
    const std::string cause = last_system_error();
    throw Error("cannot listen on UDP port {} ({}): {}", address.port, address.text(), cause);
  }
  enet_socket_get_address(host.socket, &host.address);
  enet_socket_set_option(host.socket, ENET_SOCKOPT_RCVBUF, kSocketBufferBytes);
  enet_socket_set_option(host.socket, ENET_SOCKOPT_SNDBUF, kSocketBufferBytes);
  host.duplicatePeers = kMaxPeers;
}

HostHandle create_host(const Limits& limits) {
  start_enet();
  HostHandle host(enet_host_create(nullptr, limits.peers, kChannelCount, 0, 0), enet_host_destroy);
  if (!host) {
    throw Error("cannot open a UDP socket: {}", last_system_error());
  }
  enet_socket_set_option(host->socket, ENET_SOCKOPT_BROADCAST, 0);
  host->mtu = static_cast<enet_uint32>(std::clamp(limits.datagram, kMinDatagram, kMaxDatagram));
  // ENet's own seed is the time and an address, so two hosts can number their connections alike.
  host->randomSeed = static_cast<enet_uint32>(random_bits());
  host->maximumPacketSize = limits.incoming_message;
  host->maximumWaitingData = limits.incoming_waiting;
  host->duplicatePeers = 0;  // which refuses every incoming connection
  return host;
}

void configure_peer(ENetPeer& peer) {
  // Each ping and its answer is a datagram more. They only keep a quiet connection alive.
  constexpr enet_uint32 kPingMilliseconds = 2000;
  // Long enough to leave the decision to PeerWatch.
  constexpr enet_uint32 kGiveUpMilliseconds = 60'000;
  peer.mtu = std::min(peer.mtu, peer.host->mtu);
  enet_peer_ping_interval(&peer, kPingMilliseconds);
  enet_peer_timeout(&peer, 0, kGiveUpMilliseconds, kGiveUpMilliseconds);
}

void pace_repeats(ENetPeer& peer, std::optional<std::size_t> bytes_from_stranger) {
  constexpr enet_uint32 kLeastMilliseconds = 500;
  constexpr enet_uint32 kHeldMilliseconds = 20'000;
  const enet_uint32 longest = std::max(kLeastMilliseconds, peer.roundTripTime * 5 / 4);
  ENetList* sent = &peer.sentReliableCommands;
  for (auto* node = enet_list_begin(sent); node != enet_list_end(sent); node = node->next) {
    auto& command = *reinterpret_cast<ENetOutgoingCommand*>(node);
    const std::size_t size = sizeof(ENetProtocolHeader) + command.fragmentLength +
                             enet_protocol_command_size(command.command.header.command);
    const bool is_paid_for =
        !bytes_from_stranger ||
        command.sendAttempts * size <= sizeof(ENetProtocolConnect) + *bytes_from_stranger;
    command.roundTripTimeout =
        is_paid_for ? std::min(command.roundTripTimeout, longest) : kHeldMilliseconds;
  }
  peer.nextTimeout = peer.host->serviceTime;  // or it would not look until the longer wait is over
}

bool hoards_messages(ENetPeer& peer) {
  constexpr std::size_t kBytesToKeepAMessage = 256;
  const std::size_t most = peer.host->maximumWaitingData / kBytesToKeepAMessage;
  if (peer.totalWaitingData <= most) {  // none is empty
    return false;
  }
  std::size_t waiting = 0;
  for (ENetChannel& channel : std::span(peer.channels, peer.channelCount)) {
    waiting += enet_list_size(&channel.incomingReliableCommands) +
               enet_list_size(&channel.incomingUnreliableCommands);
  }
  return waiting > most;
}

void drain_socket(ENetHost& host, Time now) {
  // Bounds, so that a flood cannot hold up the tick.
  constexpr int kMostRounds = 512;
  const std::size_t most_datagrams = 4096 + 8 * host.connectedPeers;
  // Or each join and leave would send every peer a bandwidth limit, which we do not use.
  host.recalculateBandwidthLimits = 0;
  host.totalReceivedPackets = 0;
  // A round stops after 256 datagrams, at an empty one, and with an error at an oversized one.
  int rounds = 0;
  do {
    set_enet_time(now);
    enet_host_service(&host, nullptr, 0);
  } while (++rounds < kMostRounds && host.totalReceivedPackets < most_datagrams &&
           has_datagram(host));
}

void flush_host(ENetHost& host, Time now) {
  set_enet_time(now);
  enet_host_flush(&host);
}

void queue_message(ENetPeer& peer, Channel channel, Bytes message, std::size_t& bytes_waiting) {
  const bool reliable = channel == Channel::reliable;
  ENetPacket* packet =
      enet_packet_create(message.data(), message.size(),
                         reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
  if (reliable) {
    bytes_waiting += message.size();
    packet->userData = &bytes_waiting;
    packet->freeCallback = [](ENetPacket* freed) {
      *static_cast<std::size_t*>(freed->userData) -= freed->dataLength;
    };
  }
  // The throttle drops unreliable packets when the round trip grows. Configuring it off is not
  // enough, as the peer can configure it back on.
  peer.packetThrottle = ENET_PEER_PACKET_THROTTLE_SCALE;
  // ENet has one size limit for both directions, and ours is meant for what comes in.
  const std::size_t incoming_limit = std::exchange(peer.host->maximumPacketSize, message.size());
  if (enet_peer_send(&peer, static_cast<enet_uint8>(channel), packet) != 0) {
    enet_packet_destroy(packet);
  }
  peer.host->maximumPacketSize = incoming_limit;
}

}  // namespace ghould::net
