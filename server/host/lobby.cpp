#include "server/host/lobby.h"

#include <algorithm>

#include "protocol/error.h"
#include "server/host/os_random.h"

namespace ghould {

Lobby::Lobby(net::Endpoint& endpoint, const Stage& stage)
    : endpoint_(endpoint),
      nav_(stage.nav().bytes()),
      welcome_{.level_name = stage.level().name,
               .level_hash = stage.level().hash,
               .nav_hash = net::nav_hash(nav_),
               .nav_size = static_cast<std::uint32_t>(nav_.size()),
               .movement = stage.movement(),
               .catalog = stage.catalog()} {
  const std::size_t most = net::Limits().incoming_message;
  if (const std::size_t size = net::encode(welcome_).size(); size > most) {
    const Catalog& catalog = welcome_.catalog;
    throw Error(
        "the monsters' {} different clips and {} cues make a catalog of {} bytes, and a client "
        "takes at most {}; use fewer, or shorter names",
        catalog.clips.size(), catalog.cues.size(), size, most);
  }
  renew_allowance();
}

void Lobby::enter(net::PeerId peer) {
  send(peer, net::Challenge{guests_[peer].cookie = os_random()});
}

Lobby::Outcome Lobby::hear(net::PeerId peer, const net::ClientMessage& message,
                           std::optional<net::Reason> refusal, net::Time now) {
  Guest& guest = guests_.at(peer);
  if (const auto* hello = std::get_if<net::Hello>(&message); hello != nullptr && !guest.hello) {
    return welcome(peer, *hello, refusal, now);
  }
  if (std::holds_alternative<net::NavRequest>(message) && guest.hello && !guest.nav_sent) {
    guest.nav_sent = 0;
    return Waiting{};
  }
  if (std::holds_alternative<net::Ready>(message) && guest.hello) {
    return Admitted{*guest.hello};
  }
  throw Error("a message of the handshake is out of turn");
}

Lobby::Outcome Lobby::welcome(net::PeerId peer, const net::Hello& hello,
                              std::optional<net::Reason> refusal, net::Time now) {
  Guest& guest = guests_.at(peer);
  if (hello.cookie != guest.cookie) {
    throw Error("the cookie is wrong");
  }
  if (refusal) {
    return *refusal;
  }
  endpoint_.trust(peer);
  guest.hello = hello;
  guest.last_progress = now;
  seats_held_ += hello.secret ? 0 : 1;
  welcome_.time = net::milliseconds_of<std::uint16_t>(now);
  send(peer, welcome_);
  return Waiting{};
}

void Lobby::leave(net::PeerId peer) {
  if (const auto guest = guests_.extract(peer);
      guest && guest.mapped().hello && !guest.mapped().hello->secret) {
    --seats_held_;
  }
}

void Lobby::pump_downloads(net::Time now) {
  constexpr std::size_t kChunkBytes = 8 << 10;
  // Small enough for a client's socket to hold between two of its frames.
  constexpr std::size_t kWindowBytes = 48 << 10;
  for (auto& [peer, guest] : guests_) {
    while (guest.nav_sent && *guest.nav_sent < nav_.size() &&
           endpoint_.bytes_waiting(peer) < kWindowBytes) {
      guest.last_progress = now;  // even if it must wait, which is not its fault
      if (allowance_ < kChunkBytes) {
        break;
      }
      const std::size_t size = std::min(kChunkBytes, nav_.size() - *guest.nav_sent);
      send(peer, net::NavChunk{nav_.subspan(*guest.nav_sent, size)});
      *guest.nav_sent += size;
      allowance_ -= size;
    }
  }
}

// About 900 datagrams, so that a crowd of joiners cannot take a tick from those who are playing.
void Lobby::renew_allowance() {
  allowance_ = 1 << 20;
}

std::vector<net::PeerId> Lobby::everyone() const {
  std::vector<net::PeerId> peers;
  peers.reserve(guests_.size());
  for (const auto& [peer, guest] : guests_) {
    peers.push_back(peer);
  }
  return peers;
}

std::vector<net::PeerId> Lobby::overdue(net::Time now) const {
  std::vector<net::PeerId> peers;
  for (const auto& [peer, guest] : guests_) {
    if (guest.hello && now - guest.last_progress > kLoadingTime) {
      peers.push_back(peer);
    }
  }
  return peers;
}

void Lobby::send(net::PeerId peer, const net::ServerMessage& message) {
  endpoint_.send(peer, net::Channel::reliable, net::encode(message));
}

}  // namespace ghould
