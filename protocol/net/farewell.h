#pragma once

#include <cstdint>
#include <string>
#include <string_view>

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
  too_large = 13,
  too_many_handshakes = 14,
  overloaded = 15,
  too_many_matches = 16,
  match_full = 17,
  unknown_level = 18,
  unknown_match = 19,
  match_failed = 20,
  token_needed = 21,
  bad_token = 22,
  token_expired = 23,
  token_early = 24,
  token_used = 25,
  wrong_server = 26,
  wrong_match = 27,
  tampered = 28,
  kicked = 29,
  match_over = 30,
};
constexpr std::size_t kReasonCount = 31;

// As the enumerator is spelt.
std::string_view name_of(Reason reason);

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
