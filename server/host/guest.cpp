#include "server/host/guest.h"

#include <algorithm>
#include <utility>

#include "protocol/crypto/entropy.h"
#include "protocol/error.h"

namespace ghould {

Offer::Offer(const Stage& stage, const Catalog& catalog)
    : nav(stage.nav().bytes()),
      welcome{.level_name = stage.level().name,
              .level_hash = stage.level().hash,
              .nav_hash = net::nav_hash(nav),
              .nav_size = static_cast<std::uint32_t>(nav.size()),
              .movement = stage.movement(),
              .catalog = catalog} {
  const std::size_t most =
      net::Limits().incoming_message - net::Cipher::overhead(net::Channel::reliable);
  if (const std::size_t size = net::encode(welcome).size(); size > most) {
    throw Error(
        "the monsters' {} different clips and {} cues make a catalog of {} bytes, and a client "
        "takes at most {}; use fewer, or shorter names",
        welcome.catalog.clips.size(), welcome.catalog.cues.size(), size, most);
  }
}

bool Guest::hear(std::vector<std::uint8_t> message) {
  constexpr std::size_t kMessagesInAHandshake = 4;
  inbox_.push_back(std::move(message));
  return inbox_.size() <= kMessagesInAHandshake;
}

Guest::Outcome Guest::go_on(const House& house, net::Time now) {
  if (!cookie_) {
    challenge(house);
  }
  Outcome outcome = hello_ && !has_seat() ? ask_for_seat(house, now) : Idle{};
  std::vector<std::uint8_t> opened;
  while (std::holds_alternative<Idle>(outcome) && !inbox_.empty()) {
    const std::vector<std::uint8_t> message = std::move(inbox_.front());
    inbox_.erase(inbox_.begin());
    const auto plain =
        cipher_ ? cipher_->open(net::Channel::reliable, message, opened) : net::Bytes(message);
    outcome =
        plain ? answer(net::decode_client_message(*plain), house, now) : net::Reason::tampered;
  }
  if (std::holds_alternative<Admitted>(outcome) && !inbox_.empty()) {
    throw Error("a message follows the end of the handshake");
  }
  return outcome;
}

void Guest::challenge(const House& house) {
  net::Challenge challenge{cookie_.emplace(net::random_bits())};
  if (house.keys) {
    challenge.public_key = exchange_.emplace().public_key();
  }
  send(challenge);
}

Guest::Outcome Guest::answer(const net::ClientMessage& message, const House& house, net::Time now) {
  if (const auto* credentials = std::get_if<net::Credentials>(&message);
      credentials != nullptr && exchange_) {
    auto accepted = std::exchange(exchange_, std::nullopt)->accept(*credentials, *house.keys);
    if (!accepted) {
      return net::Reason::bad_token;
    }
    ticket_ = std::move(accepted->ticket);
    cipher_ = std::move(accepted->cipher);
    return Idle{};
  }
  if (const auto* hello = std::get_if<net::Hello>(&message); hello != nullptr && !hello_) {
    if (hello->cookie != cookie_) {
      throw Error("the cookie is wrong");
    }
    hello_ = *hello;
    return exchange_ ? net::Reason::token_needed : ask_for_seat(house, now);
  }
  if (std::holds_alternative<net::NavRequest>(message) && has_seat() && !nav_sent_) {
    nav_sent_ = 0;
    return Idle{};
  }
  if (std::holds_alternative<net::Ready>(message) && has_seat()) {
    return Admitted{};
  }
  throw Error("a message of the handshake is out of turn");
}

Guest::Outcome Guest::ask_for_seat(const House& house, net::Time now) {
  const Doorkeeper::Decision decision = house.doorkeeper.decide(*hello_, ticket_);
  if (const auto* refusal = std::get_if<net::Reason>(&decision)) {
    return *refusal;
  }
  const auto* membership = std::get_if<Membership>(&decision);
  if (membership == nullptr) {
    return Doorkeeper::Later{};
  }
  endpoint_.trust(peer_);
  seat_ = membership->member->secret;
  offer_ = &house.offers[membership->room->plan().level];
  last_progress_ = now;
  net::Welcome welcome = offer_->welcome;
  welcome.time = net::milliseconds_of<std::uint16_t>(now);
  send(std::move(welcome));
  return Idle{};
}

void Guest::pump_download(std::size_t& allowance, net::Time now) {
  constexpr std::size_t kChunkBytes = 8 << 10;
  // Small enough for a client's socket to hold between two of its frames.
  constexpr std::size_t kWindowBytes = 48 << 10;
  while (is_downloading() && endpoint_.bytes_waiting(peer_) < kWindowBytes) {
    last_progress_ = now;  // even if it must wait, which is not its fault
    if (allowance < kChunkBytes) {
      break;
    }
    const std::size_t size = std::min(kChunkBytes, offer_->nav.size() - *nav_sent_);
    send(net::NavChunk{offer_->nav.subspan(*nav_sent_, size)});
    *nav_sent_ += size;
    allowance -= size;
  }
}

void Guest::send(const net::ServerMessage& message) {
  send_reliably(endpoint_, peer_, cipher_, message);
}

void send_reliably(net::Endpoint& endpoint, net::PeerId peer, std::optional<net::Cipher>& cipher,
                   const net::ServerMessage& message) {
  std::vector<std::uint8_t> bytes = net::encode(message);
  if (cipher) {
    cipher->seal(net::Channel::reliable, std::exchange(bytes, {}), bytes);
  }
  endpoint.send(peer, net::Channel::reliable, bytes);
}

}  // namespace ghould
