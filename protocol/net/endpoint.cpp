#include "protocol/net/endpoint.h"

#include <unordered_map>
#include <utility>
#include <vector>

#include "protocol/net/enet_host.h"
#include "protocol/net/peer_watch.h"

namespace ghould::net {

struct Endpoint::State {
  using Phase = PeerWatch::Phase;

  State(const std::optional<Address>& address, const Limits& chosen)
      : limits(chosen),
        listens(address.has_value()),
        watches(chosen.peers),
        host(create_host(address, chosen)) {}

  PeerId end_id() const { return static_cast<PeerId>(watches.size()); }

  void close(PeerId id, Reason reason) {
    enet_peer_disconnect(&host->peers[id], Farewell{reason}.word());
    watches[id].enter(Phase::closing, now);
  }

  void forget(PeerId id) {
    enet_peer_reset(&host->peers[id]);
    watches[id].phase = Phase::free;
  }

  void drop(PeerId id, Reason reason) {
    if (watches[id].is_open()) {
      close(id, reason);
      dropped.push_back({Arrival::Kind::farewell, id, Farewell{reason}.word()});
    } else {
      forget(id);
    }
  }

  void judge_peers() {
    peer_count = 0;
    for (PeerId id = 0; id < end_id(); ++id) {
      ENetPeer& peer = host->peers[id];
      PeerWatch& watch = watches[id];
      if (peer.state == ENET_PEER_STATE_DISCONNECTED) {
        watch.phase = Phase::free;
      } else if (peer.state != ENET_PEER_STATE_ZOMBIE) {  // whose own farewell is about to arrive
        ++peer_count;
        if (watch.phase == Phase::free) {
          watch.enter(listens ? Phase::half_open : Phase::calling, now);
        }
        if (watch.phase != Phase::half_open) {  // whose address may be forged
          limit_backoff(peer);
        }
        if (const auto reason =
                watch.judge(std::exchange(peer.incomingDataTotal, 0), limits, now)) {
          drop(id, *reason);
        }
      }
    }
  }

  // A cap that always held would stop a load test, whose bots all join at once from one address.
  void ration_when_crowded() {
    constexpr int kMostStrangersPerAddress = 16;
    if (peer_count <= kMostStrangersPerAddress || peer_count < watches.size() * 15 / 16) {
      return;
    }
    std::unordered_map<std::uint32_t, int> strangers;
    for (PeerId id = 0; id < end_id(); ++id) {
      const Phase phase = watches[id].phase;
      if (phase != Phase::free && phase != Phase::trusted &&
          ++strangers[host->peers[id].address.host] > kMostStrangersPerAddress) {
        drop(id, Reason::server_full);
      }
    }
  }

  std::optional<Arrival> arrival_for(const ENetEvent& event) {
    const PeerId id = event.peer->incomingPeerID;
    PeerWatch& watch = watches[id];
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
      configure_peer(*event.peer);
      watch.enter(Phase::unproven, now);
      return Arrival{Arrival::Kind::connection, id, event.data};
    }
    const bool was_open = watch.is_open();
    Arrival arrival{Arrival::Kind::farewell, id, event.data};
    if (event.type == ENET_EVENT_TYPE_RECEIVE) {
      packet.reset(event.packet);
      arrival = {Arrival::Kind::message, id, 0, static_cast<Channel>(event.channelID),
                 Bytes(packet->data, packet->dataLength)};
    } else {
      watch.phase = Phase::free;
    }
    return was_open ? std::optional(arrival) : std::nullopt;
  }

  Limits limits;
  bool listens;
  std::vector<PeerWatch> watches;  // outlives the host, whose packets point into it
  HostHandle host;
  std::unique_ptr<ENetPacket, decltype(&enet_packet_destroy)> packet{nullptr, enet_packet_destroy};
  std::vector<Arrival> dropped;
  Time now;
  std::size_t peer_count = 0;
  std::uint64_t bytes_received = 0;
};

Endpoint::Endpoint(const std::optional<Address>& address, const Limits& limits)
    : state_(std::make_unique<State>(address, limits)) {}

Endpoint::Endpoint(Endpoint&& other) noexcept = default;

Endpoint::~Endpoint() = default;

PeerId Endpoint::connect(const Address& server, std::uint32_t greeting) {
  state_->forget(0);
  const ENetAddress address{server.host, server.port};
  ENetHost* host = state_->host.get();
  return enet_host_connect(host, &address, host->channelLimit, greeting)->incomingPeerID;
}

void Endpoint::trust(PeerId peer) {
  state_->watches[peer].phase = PeerWatch::Phase::trusted;
}

void Endpoint::close(PeerId peer, Reason reason) {
  state_->close(peer, reason);
}

void Endpoint::receive(Time now) {
  state_->now = now;
  drain_socket(*state_->host, now);
  state_->bytes_received += std::exchange(state_->host->totalReceivedData, 0);
  state_->judge_peers();
  state_->ration_when_crowded();
}

std::optional<Arrival> Endpoint::next_arrival() {
  if (!state_->dropped.empty()) {
    const Arrival farewell = state_->dropped.back();
    state_->dropped.pop_back();
    return farewell;
  }
  ENetEvent event{};
  while (enet_host_check_events(state_->host.get(), &event) > 0) {
    if (const auto arrival = state_->arrival_for(event)) {
      return arrival;
    }
  }
  return std::nullopt;
}

void Endpoint::wait(std::chrono::milliseconds longest) const {
  await_datagram(*state_->host, longest);
}

void Endpoint::send(PeerId peer, Channel channel, Bytes message) {
  queue_message(state_->host->peers[peer], channel, message, state_->watches[peer].bytes_waiting);
}

void Endpoint::flush(Time now) {
  flush_host(*state_->host, now);
}

std::size_t Endpoint::message_room(PeerId peer) const {
  return state_->host->peers[peer].mtu - sizeof(ENetProtocolHeader) -
         sizeof(ENetProtocolSendFragment);
}

std::size_t Endpoint::bytes_waiting(PeerId peer) const {
  return state_->watches[peer].bytes_waiting;
}

float Endpoint::round_trip_ms(PeerId peer) const {
  return static_cast<float>(state_->host->peers[peer].roundTripTime);
}

Address Endpoint::address_of(PeerId peer) const {
  const ENetAddress& address = state_->host->peers[peer].address;
  return {address.host, address.port};
}

Address Endpoint::address() const {
  return {state_->host->address.host, state_->host->address.port};
}

std::size_t Endpoint::peer_count() const {
  return state_->peer_count;
}

std::uint64_t Endpoint::bytes_received() const {
  return state_->bytes_received;
}

}  // namespace ghould::net
