#pragma once

#include <cstdint>
#include <string>

namespace ghould::net {

// ENet carries one 32-bit word with a connect and one with a disconnect. Their layout is the same
// in every version of the protocol, so any client can be told why any server refused it.

constexpr std::uint16_t kProtocolVersion = 1;
// "GH", then the version.
constexpr std::uint32_t kGreeting = 0x4748'0000U | kProtocolVersion;

// The numbers never change.
enum class Reason : std::uint16_t {
  timed_out = 0,  // also what ENet reports when it gives up by itself
  left = 1,
  wrong_version = 2,
  server_full = 3,
  bad_name = 4,
  shutting_down = 5,
  malformed = 6,
  flooding = 7,
  too_slow = 8,
  join_timed_out = 9,
  unknown_secret = 10,
  replaced = 11,
  no_spectators = 12,
};

// Why a connection ended.
struct Farewell {
  static Farewell from_word(std::uint32_t word);

  std::uint32_t word() const;
  // For a person to read.
  std::string text() const;

  Reason reason = Reason::timed_out;
  std::uint16_t version = kProtocolVersion;  // of the end that hung up
};

}  // namespace ghould::net
