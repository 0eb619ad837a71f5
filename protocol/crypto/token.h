#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/crypto/key_ring.h"

// Join tokens. docs/admission.md gives the format.
namespace ghould::net {

using WallTime = std::chrono::sys_time<std::chrono::milliseconds>;

constexpr std::chrono::seconds kUsualTokenLife{60};
constexpr std::chrono::seconds kLongestTokenLife = std::chrono::days(1);

// What a token grants.
struct Ticket {
  bool operator==(const Ticket& other) const = default;

  std::array<std::uint8_t, 16> id{};
  WallTime issued;
  WallTime expires;
  std::string player;
  std::string match;   // empty for any
  std::string server;  // empty for a server that has no id
};

// What a player holds: a ticket, and a secret that only a holder of the key can work out from it.
struct Token {
  // Throws Error, which quotes nothing. Whether the secret is right only a server can tell.
  static Token parse(std::string_view text);

  std::string text() const;

  Ticket ticket;
  Key secret{};
};

WallTime wall_time();

// Fills in the ticket's id. Throws Error for a name that a ticket cannot hold.
std::string mint_token(const KeyRing& ring, Ticket ticket);

Key secret_of(const Ticket& ticket, const Key& key);
std::vector<std::uint8_t> encode(const Ticket& ticket);
std::optional<Ticket> decode_ticket(std::span<const std::uint8_t> bytes);

}  // namespace ghould::net
