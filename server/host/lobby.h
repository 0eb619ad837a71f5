#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "protocol/messages/client_messages.h"
#include "protocol/messages/server_messages.h"
#include "protocol/net/endpoint.h"
#include "server/sim/stage.h"

namespace ghould {

// The clients that have connected and are not yet playing: their handshakes and downloads.
class Lobby {
 public:
  // From the welcome, or from the last part of the navmesh that the client would take.
  static constexpr std::chrono::seconds kLoadingTime{60};

  struct Waiting {};
  struct Admitted {
    net::Hello hello;
  };
  using Outcome = std::variant<Waiting, Admitted, net::Reason>;

  // Both must outlive it. Throws Error if the catalog is too large to send.
  Lobby(net::Endpoint& endpoint, const Stage& stage);

  void enter(net::PeerId peer);
  // A Hello with the right cookie meets with `refusal`, if there is one. Throws Error for a message
  // that is out of turn.
  Outcome hear(net::PeerId peer, const net::ClientMessage& message,
               std::optional<net::Reason> refusal, net::Time now);
  void leave(net::PeerId peer);

  // Sends what each client can take of the navmesh, until the allowance is spent.
  void pump_downloads(net::Time now);
  void renew_allowance();

  std::vector<net::PeerId> everyone() const;
  std::vector<net::PeerId> overdue(net::Time now) const;
  bool empty() const { return guests_.empty(); }
  // A seat is held from the welcome on, for a guest who does not have one already.
  std::size_t seats_held() const { return seats_held_; }

 private:
  struct Guest {
    std::uint64_t cookie = 0;
    std::optional<net::Hello> hello;      // once welcomed
    std::optional<std::size_t> nav_sent;  // once asked for
    net::Time last_progress;
  };

  Outcome welcome(net::PeerId peer, const net::Hello& hello, std::optional<net::Reason> refusal,
                  net::Time now);
  void send(net::PeerId peer, const net::ServerMessage& message);

  net::Endpoint& endpoint_;
  net::Bytes nav_;
  net::Welcome welcome_;
  std::map<net::PeerId, Guest> guests_;
  std::size_t seats_held_ = 0;
  std::size_t allowance_ = 0;
};

}  // namespace ghould
