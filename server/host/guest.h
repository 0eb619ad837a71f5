#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "protocol/crypto/key_exchange.h"
#include "protocol/messages/server_messages.h"
#include "server/host/doorkeeper.h"

namespace ghould {

// What a client must be sent to play one level.
struct Offer {
  // Throws Error if the catalog is too large to send.
  Offer(const Stage& stage, const Catalog& catalog);

  net::Bytes nav;  // the stage's own
  net::Welcome welcome;
};

// The server's side of one handshake.
class Guest {
 public:
  // What all guests share.
  struct House {
    Doorkeeper& doorkeeper;
    const std::optional<net::KeyRing>& keys;
    std::vector<Offer> offers;  // for each level
  };

  struct Idle {};
  struct Admitted {};
  using Outcome = std::variant<Idle, Doorkeeper::Later, Admitted, net::Reason>;

  Guest(net::Endpoint& endpoint, net::PeerId peer, net::Time now)
      : endpoint_(endpoint), peer_(peer), last_progress_(now) {}

  // Only keeps it, as answering may take time. False if there are more than a handshake has.
  bool hear(std::vector<std::uint8_t> message);
  // Answers what it can. Throws Error for a message that is malformed or out of turn.
  Outcome go_on(const House& house, net::Time now);
  // Sends what the client can take of the navmesh, and takes that from `allowance`.
  void pump_download(std::size_t& allowance, net::Time now);

  // Whether it has been welcomed.
  bool has_seat() const { return offer_ != nullptr; }
  const net::Secret& seat() const { return seat_; }
  bool is_returning() const { return hello_ && hello_->secret; }
  bool is_downloading() const { return nav_sent_ && *nav_sent_ < offer_->nav.size(); }
  net::Time last_progress() const { return last_progress_; }
  std::optional<net::Cipher> take_cipher() { return std::move(cipher_); }

 private:
  void challenge(const House& house);
  Outcome answer(const net::ClientMessage& message, const House& house, net::Time now);
  Outcome ask_for_seat(const House& house, net::Time now);
  void send(const net::ServerMessage& message);

  net::Endpoint& endpoint_;
  net::PeerId peer_;
  net::Time last_progress_;
  std::vector<std::vector<std::uint8_t>> inbox_;
  std::optional<std::uint64_t> cookie_;          // once challenged
  std::optional<net::ServerExchange> exchange_;  // until it has been answered
  std::optional<net::Ticket> ticket_;
  std::optional<net::Cipher> cipher_;
  std::optional<net::Hello> hello_;
  const Offer* offer_ = nullptr;
  net::Secret seat_{};
  std::optional<std::size_t> nav_sent_;  // once asked for
};

// Sealed, if there is a cipher.
void send_reliably(net::Endpoint& endpoint, net::PeerId peer, std::optional<net::Cipher>& cipher,
                   const net::ServerMessage& message);

}  // namespace ghould
