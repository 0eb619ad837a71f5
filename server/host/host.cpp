#include "server/host/host.h"

#include <algorithm>
#include <thread>
#include <utility>

#include <spdlog/spdlog.h>

#include "protocol/error.h"
#include "protocol/messages/plain_text.h"

namespace ghould {

using namespace std::chrono_literals;

net::Endpoint listen_for_players(const net::Address& address, const HostSettings& settings) {
  constexpr std::size_t kSparePeers = 1024;
  return {address,
          {.peers = std::min<std::size_t>(settings.max_players + kSparePeers, net::kMaxPeers),
           .incoming_message = 512,
           .incoming_waiting = 16 << 10,
           .incoming_per_second = 64 << 10}};
}

Host::Host(net::Endpoint endpoint, const std::shared_ptr<const Stage>& stage,
           const HostSettings& settings, net::Clock clock)
    : endpoint_(std::move(endpoint)),
      clock_(std::move(clock)),
      settings_(settings),
      schedule_(stage->movement().tick_rate),
      lobby_(endpoint_, *stage),
      rooms_(stage, settings),
      memberships_(net::kMaxPeers) {}

void Host::run(const std::atomic<bool>& stop) {
  for (step(); !stop; step()) {
    wait_for_work();
  }
  shut_down();
  // Long enough to repeat a farewell that was lost.
  const net::Time deadline = clock_() + 500ms;
  for (step(); endpoint_.peer_count() > 0 && clock_() < deadline; step()) {
    endpoint_.wait(10ms);
  }
}

// Players' inputs are read once a tick, as each read has to visit every connection. A handshake
// is answered sooner: it has several rounds, and the client sets its clock by them.
void Host::wait_for_work() const {
  if (!lobby_.empty()) {
    std::this_thread::sleep_for(std::min<net::Duration>(2ms, schedule_.next() - clock_()));
  } else if (rooms_.player_count() > 0) {
    std::this_thread::sleep_for(schedule_.next() - clock_());
  } else {
    endpoint_.wait(250ms);
  }
}

void Host::step() {
  endpoint_.receive(clock_());
  const net::Time now = clock_();  // no earlier than any arrival, which clients' clocks rely on
  while (const auto arrival = endpoint_.next_arrival()) {
    switch (arrival->kind) {
      case net::Arrival::Kind::connection:
        greet(arrival->peer, arrival->word);
        break;
      case net::Arrival::Kind::message:
        hear(*arrival, now);
        break;
      case net::Arrival::Kind::farewell:
        release(arrival->peer, net::Farewell::from_word(arrival->word).reason);
        break;
    }
  }
  if (schedule_.take(now)) {
    rooms_.tick(endpoint_, clock_);
    lobby_.renew_allowance();
    for (const net::PeerId peer : lobby_.overdue(now)) {
      drop(peer, net::Reason::join_timed_out);
    }
    for (const Membership& seat : rooms_.abandoned(now)) {
      spdlog::info("{:?} did not come back to match {}", seat.member->name, seat.room->number());
      rooms_.leave(seat);
    }
  }
  lobby_.pump_downloads(now);
  endpoint_.flush(clock_());
}

void Host::shut_down() {
  shutting_down_ = true;
  for (const net::PeerId peer : lobby_.everyone()) {
    drop(peer, net::Reason::shutting_down);
  }
  for (net::PeerId peer = 0; peer < net::kMaxPeers; ++peer) {
    if (memberships_[peer]) {
      drop(peer, net::Reason::shutting_down);
    }
  }
}

void Host::greet(net::PeerId peer, std::uint32_t greeting) {
  if (greeting != net::kGreeting) {
    drop(peer, net::Reason::wrong_version);
  } else if (shutting_down_) {
    drop(peer, net::Reason::shutting_down);
  } else {
    spdlog::debug("{} connected", endpoint_.address_of(peer).text());
    lobby_.enter(peer);
  }
}

void Host::hear(const net::Arrival& arrival, net::Time now) {
  const auto& membership = memberships_[arrival.peer];
  try {
    if (membership && arrival.channel == net::Channel::unreliable) {
      const net::InputBatch batch = net::decode_input_batch(arrival.message);
      membership->member->connection->inputs.add(batch);
      if (batch.acknowledged) {
        membership->member->connection->view.acknowledge(*batch.acknowledged);
      }
    } else if (!membership && arrival.channel == net::Channel::reliable) {
      hear_guest(arrival.peer, net::decode_client_message(arrival.message), now);
    } else {
      throw Error("a message is on the wrong channel");
    }
  } catch (const Error& error) {
    drop(arrival.peer, net::Reason::malformed, error.what());
  }
}

void Host::hear_guest(net::PeerId peer, const net::ClientMessage& message, net::Time now) {
  const auto* hello = std::get_if<net::Hello>(&message);
  const Lobby::Outcome outcome =
      lobby_.hear(peer, message, hello != nullptr ? refusal_of(*hello) : std::nullopt, now);
  if (const auto* refusal = std::get_if<net::Reason>(&outcome)) {
    drop(peer, *refusal);
  } else if (const auto* admitted = std::get_if<Lobby::Admitted>(&outcome)) {
    admit(peer, admitted->hello, now);
  }
}

std::optional<net::Reason> Host::refusal_of(const net::Hello& hello) const {
  if (hello.secret) {  // it has a seat already
    return rooms_.knows(*hello.secret) ? std::nullopt : std::optional(net::Reason::unknown_secret);
  }
  if (!net::is_player_name(hello.name)) {
    return net::Reason::bad_name;
  }
  if (hello.spectate && !settings_.allow_spectators) {
    return net::Reason::no_spectators;
  }
  if (std::cmp_greater_equal(rooms_.player_count() + lobby_.seats_held(), settings_.max_players)) {
    return net::Reason::server_full;
  }
  return std::nullopt;
}

void Host::admit(net::PeerId peer, const net::Hello& hello, net::Time now) {
  const auto seat =
      hello.secret ? rooms_.reclaim(*hello.secret) : rooms_.join(hello.name, hello.spectate);
  if (!seat) {
    drop(peer, net::Reason::unknown_secret);  // its time ran out while it loaded the level
    return;
  }
  const auto [room, member] = memberships_[peer].emplace(*seat);
  if (member->connection) {
    endpoint_.close(member->connection->peer, net::Reason::replaced);
    memberships_[member->connection->peer].reset();
  }
  lobby_.leave(peer);
  room->connect(*member, peer);
  endpoint_.send(peer, net::Channel::reliable, net::encode(room->introduction(*member, now)));
  spdlog::info("{:?} {} match {} from {}", member->name,
               hello.secret             ? "is back in"
               : member->is_spectator() ? "is watching"
                                        : "joined",
               room->number(), endpoint_.address_of(peer).text());
}

void Host::drop(net::PeerId peer, net::Reason reason, std::string_view detail) {
  endpoint_.close(peer, reason);
  release(peer, reason, detail);
}

void Host::release(net::PeerId peer, net::Reason reason, std::string_view detail) {
  std::string why = net::Farewell{reason}.text();
  if (!detail.empty()) {
    why += fmt::format(" ({})", detail);
  }
  const bool misbehaved = reason == net::Reason::malformed || reason == net::Reason::flooding ||
                          reason == net::Reason::too_slow;
  const auto level = misbehaved ? spdlog::level::warn : spdlog::level::info;
  if (const auto membership = std::exchange(memberships_[peer], std::nullopt)) {
    const auto [room, member] = *membership;
    const bool may_return = !member->is_spectator() && !shutting_down_ &&
                            (reason == net::Reason::timed_out || reason == net::Reason::too_slow);
    spdlog::log(level, "{:?} is out of match {}: {}{}", member->name, room->number(), why,
                may_return ? "; their seat is held" : "");
    if (may_return) {
      rooms_.hold_seat(*membership, clock_());
    } else {
      rooms_.leave(*membership);
    }
  } else {
    spdlog::log(level, "{} did not join: {}", endpoint_.address_of(peer).text(), why);
    lobby_.leave(peer);
  }
}

}  // namespace ghould
