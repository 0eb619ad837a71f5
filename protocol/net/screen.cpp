#include "protocol/net/screen.h"

#include <algorithm>

#include "protocol/net/envelope.h"

namespace ghould::net {

Screen::Screen(ENetHost& host, std::vector<PeerWatch>& watches, const Limits& limits,
               Traffic& traffic)
    : host_(host), watches_(watches), limits_(limits), traffic_(traffic) {
  host.peers[0].data = this;  // a host has no such field of its own
  host.intercept = [](ENetHost* receiver, ENetEvent* /*event*/) {
    return static_cast<Screen*>(receiver->peers[0].data)->lets_in() ? 0 : 1;
  };
}

void Screen::begin(Time now) {
  now_ = now;
  tray_.clear();
  connects_ = 0;
  votes_ = 0;
}

std::optional<Address> Screen::flooder() const {
  constexpr std::size_t kFlood = 200;
  return votes_ >= kFlood ? std::optional(suspect_) : std::nullopt;
}

bool Screen::lets_in() {
  const auto summary = DatagramSummary::of({host_.receivedData, host_.receivedDataLength});
  if (summary && !summary->peer) {
    return lets_in_connect();
  }
  if (!summary || *summary->peer >= host_.peerCount || !is_sender(host_.peers[*summary->peer])) {
    return discard(traffic_.strays);
  }
  PeerWatch& watch = watches_[*summary->peer];
  if (watch.phase == PeerWatch::Phase::free) {
    watch.start(PeerWatch::Phase::half_open, now_);
  }
  if (!watch.hear(*summary, host_.receivedDataLength, limits_, now_)) {
    return discard(traffic_.over_limit);
  }
  ENetPeer& peer = host_.peers[*summary->peer];
  if (summary->has_farewell) {
    take_waiting_messages(peer);  // which ENet would discard
  }
  return !watch.is_open() || !takes_lone_message(peer);
}

// ENet would make three allocations for it.
bool Screen::takes_lone_message(ENetPeer& peer) {
  constexpr std::size_t kMostBytes = 1 << 20;
  const auto message = tray_.size_in_bytes() < kMostBytes
                           ? open_envelope(peer, {host_.receivedData, host_.receivedDataLength})
                           : std::nullopt;
  if (message) {
    take_waiting_messages(peer);  // or this one would overtake them
    tray_.add(peer.incomingPeerID, Channel::unreliable, *message);
  }
  return message.has_value();
}

void Screen::take_waiting_messages(ENetPeer& peer) {
  enet_uint8 channel = 0;
  while (ENetPacket* packet = enet_peer_receive(&peer, &channel)) {
    tray_.add(peer.incomingPeerID, static_cast<Channel>(channel),
              {packet->data, packet->dataLength});
    enet_packet_destroy(packet);
  }
}

bool Screen::lets_in_connect() {
  // For each, ENet looks through all its peers. One that is discarded is sent again.
  constexpr std::size_t kMostConnects = 1024;
  if (++connects_ > kMostConnects) {
    return discard(traffic_.excess_connects);
  }
  keep_sessions_apart();
  host_.peerCount = std::min(host_.peerCount + 1, watches_.size());  // see judge_peers()
  return true;
}

// When a new client has the port of one that vanished, it still gets what is sent to the old
// connection, and ENet tells the two apart only by two bits. It answers with the next value after
// the one that is asked for.
void Screen::keep_sessions_apart() {
  const std::span peers(host_.peers, host_.peerCount);
  const auto earlier =
      std::ranges::find_if(peers, [this](const ENetPeer& peer) { return is_sender(peer); });
  if (earlier != peers.end()) {
    std::uint8_t* connect =
        host_.receivedData + host_.receivedDataLength - sizeof(ENetProtocolConnect);
    connect[offsetof(ENetProtocolConnect, incomingSessionID)] = earlier->outgoingSessionID;
  }
}

bool Screen::is_sender(const ENetPeer& peer) const {
  return peer.state != ENET_PEER_STATE_DISCONNECTED &&
         peer.address.host == host_.receivedAddress.host &&
         peer.address.port == host_.receivedAddress.port;
}

bool Screen::discard(std::uint64_t& count) {
  ++count;
  const Address sender{host_.receivedAddress.host, host_.receivedAddress.port};
  if (votes_ == 0) {
    suspect_ = sender;
  }
  votes_ = sender == suspect_ ? votes_ + 1 : votes_ - 1;
  return false;
}

}  // namespace ghould::net
