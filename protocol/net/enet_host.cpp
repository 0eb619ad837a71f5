#include "protocol/net/enet_host.h"

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

#include "protocol/error.h"

namespace ghould::net {
namespace {

constexpr std::size_t kChannelCount = 2;

// ENet reads the wall clock plus an offset. Setting the offset before each use makes it monotonic.
void set_enet_time(Time now) {
  enet_time_set(milliseconds_of<enet_uint32>(now));
}

std::string last_system_error() {
  return std::generic_category().message(errno);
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
}

}  // namespace

HostHandle create_host(const std::optional<Address>& address, const Limits& limits) {
  start_enet();
  HostHandle host(enet_host_create(nullptr, limits.peers, kChannelCount, 0, 0), enet_host_destroy);
  if (!host) {
    throw Error("cannot open a UDP socket: {}", last_system_error());
  }
  enet_socket_set_option(host->socket, ENET_SOCKOPT_BROADCAST, 0);
  host->mtu = static_cast<enet_uint32>(std::clamp(limits.datagram, kMinDatagram, kMaxDatagram));
  host->maximumPacketSize = limits.incoming_message;
  host->maximumWaitingData = limits.incoming_waiting;
  if (address) {
    listen_on(*host, *address);
  } else {
    host->duplicatePeers = 0;  // which refuses every incoming connection
  }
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

void limit_backoff(ENetPeer& peer) {
  constexpr enet_uint32 kLeastMilliseconds = 500;
  const enet_uint32 longest = std::max(kLeastMilliseconds, peer.roundTripTime * 5 / 4);
  ENetList* sent = &peer.sentReliableCommands;
  for (auto* node = enet_list_begin(sent); node != enet_list_end(sent); node = node->next) {
    auto& command = *reinterpret_cast<ENetOutgoingCommand*>(node);
    command.roundTripTimeout = std::min(command.roundTripTimeout, longest);
  }
  peer.nextTimeout = peer.host->serviceTime;  // or it would not look until the longer wait is over
}

bool await_datagram(const ENetHost& host, std::chrono::milliseconds longest) {
  enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
  return enet_socket_wait(host.socket, &condition, static_cast<enet_uint32>(longest.count())) ==
             0 &&
         (condition & ENET_SOCKET_WAIT_RECEIVE) != 0;
}

void drain_socket(ENetHost& host, Time now) {
  // Bounds, so that a flood cannot hold up the tick.
  constexpr int kMostRounds = 512;
  constexpr enet_uint32 kMostDatagrams = 16'384;
  // Or each join and leave would send every peer a bandwidth limit, which we do not use.
  host.recalculateBandwidthLimits = 0;
  host.totalReceivedPackets = 0;
  // A round stops after 256 datagrams, at an empty one, and with an error at an oversized one.
  int rounds = 0;
  do {
    set_enet_time(now);
    enet_host_service(&host, nullptr, 0);
  } while (++rounds < kMostRounds && host.totalReceivedPackets < kMostDatagrams &&
           await_datagram(host, {}));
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
