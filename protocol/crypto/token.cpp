#include "protocol/crypto/token.h"

#include <algorithm>

#include <sodium.h>

#include "protocol/crypto/entropy.h"
#include "protocol/error.h"
#include "protocol/messages/plain_text.h"

namespace ghould::net {
namespace {

// Its base64 starts with 'A', so that no token looks like an option.
constexpr std::uint8_t kTicketVersion = 1;
constexpr std::size_t kTimeBytes = 8;
constexpr std::size_t kTicketHeadBytes = 1 + 2 * kTimeBytes + sizeof(Ticket::id);
constexpr std::size_t kMostTokenBytes = kTicketHeadBytes + 3 * (1 + kMaxNameBytes) + sizeof(Key);
constexpr int kBase64 = sodium_base64_VARIANT_URLSAFE_NO_PADDING;

void append_time(std::vector<std::uint8_t>& bytes, WallTime time) {
  const auto count = static_cast<std::uint64_t>(time.time_since_epoch().count());
  for (std::size_t place = kTimeBytes; place-- > 0;) {
    bytes.push_back(static_cast<std::uint8_t>(count >> (8 * place)));
  }
}

std::span<const std::uint8_t> take_front(std::span<const std::uint8_t>& bytes, std::size_t size) {
  const auto front = bytes.first(size);
  bytes = bytes.subspan(size);
  return front;
}

WallTime take_time(std::span<const std::uint8_t>& bytes) {
  std::uint64_t count = 0;
  for (const std::uint8_t byte : take_front(bytes, kTimeBytes)) {
    count = count << 8U | byte;
  }
  return WallTime(std::chrono::milliseconds(static_cast<std::int64_t>(count)));
}

bool has_usable_names(const Ticket& ticket) {
  return is_player_name(ticket.player) && is_name_or_empty(ticket.match) &&
         is_name_or_empty(ticket.server);
}

}  // namespace

Token Token::parse(std::string_view text) {
  start_sodium();
  text = trimmed(text);
  std::array<std::uint8_t, kMostTokenBytes> room{};
  std::size_t size = 0;
  // libsodium 1.0.18 takes a byte above 127 for a digit where char is signed.
  const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
  if (is_ascii && !text.empty() &&
      sodium_base642bin(room.data(), room.size(), text.data(), text.size(), nullptr, &size, nullptr,
                        kBase64) == 0 &&
      size > sizeof(Key)) {
    const auto bytes = std::span(room).first(size);
    if (auto ticket = decode_ticket(bytes.first(size - sizeof(Key)))) {
      Token token{std::move(*ticket)};
      std::ranges::copy(bytes.last(sizeof(Key)), token.secret.begin());
      return token;
    }
  }
  throw Error("the token is cut short, damaged, or not a join token");
}

std::string Token::text() const {
  std::vector<std::uint8_t> bytes = encode(ticket);
  bytes.insert(bytes.end(), secret.begin(), secret.end());
  std::string text(sodium_base64_encoded_len(bytes.size(), kBase64), '\0');
  sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(), kBase64);
  text.pop_back();  // the terminator
  return text;
}

WallTime wall_time() {
  return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

std::string mint_token(const KeyRing& ring, Ticket ticket) {
  if (!has_usable_names(ticket)) {
    throw Error("a token's player, match and server id must each be {}", kNameRule);
  }
  fill_randomly(ticket.id);
  return Token{ticket, secret_of(ticket, ring.keys().front())}.text();
}

Key secret_of(const Ticket& ticket, const Key& key) {
  constexpr std::string_view kContext = "ghould join token";
  std::vector<std::uint8_t> message = encode(ticket);
  message.insert(message.begin(), kContext.begin(), kContext.end());
  start_sodium();
  Key secret{};
  crypto_auth_hmacsha256(secret.data(), message.data(), message.size(), key.data());
  return secret;
}

std::vector<std::uint8_t> encode(const Ticket& ticket) {
  std::vector<std::uint8_t> bytes{kTicketVersion};
  append_time(bytes, ticket.issued);
  append_time(bytes, ticket.expires);
  bytes.insert(bytes.end(), ticket.id.begin(), ticket.id.end());
  for (const std::string* name : {&ticket.player, &ticket.match, &ticket.server}) {
    bytes.push_back(static_cast<std::uint8_t>(name->size()));
    bytes.insert(bytes.end(), name->begin(), name->end());
  }
  return bytes;
}

std::optional<Ticket> decode_ticket(std::span<const std::uint8_t> bytes) {
  if (bytes.size() < kTicketHeadBytes || take_front(bytes, 1).front() != kTicketVersion) {
    return std::nullopt;
  }
  Ticket ticket;
  ticket.issued = take_time(bytes);
  ticket.expires = take_time(bytes);
  std::ranges::copy(take_front(bytes, ticket.id.size()), ticket.id.begin());
  for (std::string* name : {&ticket.player, &ticket.match, &ticket.server}) {
    if (bytes.empty() || bytes.front() >= bytes.size()) {
      return std::nullopt;
    }
    const std::size_t size = take_front(bytes, 1).front();
    const auto letters = take_front(bytes, size);
    name->assign(letters.begin(), letters.end());
  }
  // Then the difference of the two times cannot overflow.
  const bool is_since_1970 = std::min(ticket.issued, ticket.expires) >= WallTime();
  return bytes.empty() && is_since_1970 && has_usable_names(ticket) ? std::optional(ticket)
                                                                    : std::nullopt;
}

}  // namespace ghould::net
