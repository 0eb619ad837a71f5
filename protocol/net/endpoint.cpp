#include "protocol/net/endpoint.h"

#include <unordered_map>
#include <utility>
#include <vector>

#include "protocol/net/envelope.h"
#include "protocol/net/screen.h"

namespace ghould::net {

struct Endpoint::State {
  using Phase = PeerWatch::Phase;

  explicit State(const Limits& chosen)
      : limits(chosen), watches(chosen.peers), host(create_host(chosen)) {}

  PeerId end_id() const { return static_cast<PeerId>(host->peerCount); }

  void close(PeerId id, Reason reason) {
    // A mode's last words come before these two, and a plain disconnect would discard them.
    const bool delivers_first = reason == Reason::kicked || reason == Reason::match_over;
    (delivers_first ? enet_peer_disconnect_later : enet_peer_disconnect)(&host->peers[id],
                                                                         Farewell{reason}.word());
    watches[id].enter(Phase::closing, now);
  }

  void forget(PeerId id) {
    enet_peer_reset(&host->peers[id]);
    watches[id].phase = Phase::free;
  }

  void drop(PeerId id, Reason reason) {
    if (watches[id].is_open()) {
      close(id, reason);
      dropped.push_back({.kind = Arrival::Kind::farewell,
                         .peer = id,
                         .word = Farewell{reason}.word(),
                         .is_our_doing = true});
    } else {
      traffic.half_open += watches[id].phase == Phase::half_open ? 1 : 0;
      forget(id);
    }
  }

  void judge_peers() {
    peer_count = 0;
    std::size_t slots_in_use = 1;
    for (PeerId id = 0; id < end_id(); ++id) {
      const ENetPeerState state = host->peers[id].state;
      if (state == ENET_PEER_STATE_DISCONNECTED) {
        watches[id].phase = Phase::free;
        continue;
      }
      slots_in_use = id + 1;
      if (state != ENET_PEER_STATE_ZOMBIE) {  // whose own farewell is about to arrive
        ++peer_count;
        judge(id);
      }
    }
    // ENet visits every slot several times a tick, and gives a newcomer the first that is free.
    host->peerCount = slots_in_use;
  }

  void judge(PeerId id) {
    PeerWatch& watch = watches[id];
    if (watch.phase == Phase::free) {
      watch.start(Phase::half_open, now);
    }
    pace_repeats(host->peers[id],
                 watch.is_genuine ? std::nullopt : std::optional(watch.bytes_heard));
    if (const auto reason = watch.judge(limits, now)) {
      drop(id, *reason);
    } else if (hoards_messages(host->peers[id])) {
      drop(id, Reason::flooding);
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
        drop(id, Reason::too_many_handshakes);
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
  Traffic traffic;
  std::vector<PeerWatch> watches;  // outlives the host, whose packets point into it
  HostHandle host;
  Screen screen{*host, watches, limits, traffic};
  std::unique_ptr<ENetPacket, decltype(&enet_packet_destroy)> packet{nullptr, enet_packet_destroy};
  std::vector<Arrival> dropped;
  Time now;
  std::size_t peer_count = 0;
};

Endpoint::Endpoint(const Limits& limits) : state_(std::make_unique<State>(limits)) {}

Endpoint::Endpoint(Endpoint&& other) noexcept = default;

Endpoint::~Endpoint() = default;

void Endpoint::listen(const Address& address) {
  listen_on(*state_->host, address);
}

PeerId Endpoint::connect(const Address& server, std::uint32_t greeting, Time now) {
  state_->forget(0);
  state_->watches[0].start(PeerWatch::Phase::calling, now);
  const ENetAddress address{server.host, server.port};
  ENetHost* host = state_->host.get();
  return enet_host_connect(host, &address, host->channelLimit, greeting)->incomingPeerID;
}

void Endpoint::trust(PeerId peer) {
  if (PeerWatch& watch = state_->watches[peer]; watch.is_open()) {
    watch.phase = PeerWatch::Phase::trusted;
    watch.is_genuine = true;
  }
}

void Endpoint::close(PeerId peer, Reason reason) {
  if (state_->watches[peer].phase != PeerWatch::Phase::free) {
    state_->close(peer, reason);
  }
}

void Endpoint::receive(Time now) {
  state_->now = now;
  state_->screen.begin(now);
  drain_socket(*state_->host, now);
  state_->traffic.bytes_received += std::exchange(state_->host->totalReceivedData, 0);
  state_->judge_peers();
  state_->ration_when_crowded();
}

std::optional<Arrival> Endpoint::next_arrival() {
  if (!state_->dropped.empty()) {
    const Arrival farewell = state_->dropped.back();
    state_->dropped.pop_back();
    return farewell;
  }
  while (const auto message = state_->screen.take_message()) {
    if (state_->watches[message->peer].is_open()) {
      return message;
    }
  }
  ENetEvent event{};
  while (enet_host_check_events(state_->host.get(), &event) > 0) {
    if (const auto arrival = state_->arrival_for(event)) {
      return arrival;
    }
  }
  return std::nullopt;
}

std::optional<Address> Endpoint::flooder() const {
  return state_->screen.flooder();
}

void Endpoint::send(PeerId peer, Channel channel, Bytes message) {
  PeerWatch& watch = state_->watches[peer];
  if (channel == Channel::reliable) {
    watch.expect_acknowledgements(message.size());
  }
  queue_message(state_->host->peers[peer], channel, message, watch.bytes_waiting);
}

void Endpoint::flush(Time now) {
  flush_host(*state_->host, now);
  state_->traffic.bytes_sent += std::exchange(state_->host->totalSentData, 0);
}

std::optional<Envelope> Endpoint::envelope_for(PeerId peer, std::size_t message_size) {
  return take_envelope(state_->host->peers[peer], message_size);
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

float Endpoint::take_loss(PeerId peer) {
  return state_->watches[peer].take_loss();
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

const Traffic& Endpoint::traffic() const {
  return state_->traffic;
}

std::intptr_t Endpoint::socket() const {
  return static_cast<std::intptr_t>(state_->host->socket);
}

}  // namespace ghould::net
