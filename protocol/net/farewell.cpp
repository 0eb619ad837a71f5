#include "protocol/net/farewell.h"

#include <array>

#include <fmt/core.h>

namespace ghould::net {
namespace {

struct Wording {
  std::string_view name;
  std::string_view text;  // {} is the version of the end that hung up
};

// In the order of Reason.
constexpr std::array<Wording, kReasonCount> kWordings{{
    {"timed_out", "the connection timed out"},
    {"left", "the player left"},
    {"wrong_version", "the server speaks protocol version {}, and the client another"},
    {"server_full", "the server is full"},
    {"bad_name", "the server does not accept that name"},
    {"shutting_down", "the server is shutting down"},
    {"malformed", "a message was malformed or out of turn"},
    {"flooding", "the client sent too much"},
    {"too_slow", "the client fell too far behind"},
    {"join_timed_out", "joining took too long"},
    {"unknown_secret", "the server holds no character for that secret"},
    {"replaced", "another connection has taken this character"},
    {"no_spectators", "the server was not started with --allow-spectators"},
    {"too_large", "the client sent a message that is too large"},
    {"too_many_handshakes", "too many clients are joining at once"},
    {"overloaded", "the server is too busy to take another player"},
    {"too_many_matches", "the server has no room for another match"},
    {"match_full", "that match is full"},
    {"unknown_level", "the server does not have that level"},
    {"unknown_match", "there is no such match to watch"},
    {"match_failed", "the match was ended by a fault on the server"},
    {"token_needed", "the server admits only players with a join token"},
    {"bad_token", "the token was not made with this server's key"},
    {"token_expired", "the token has expired, or is from before the server started"},
    {"token_early", "the token is dated in the future"},
    {"token_used", "the token has been used already"},
    {"wrong_server", "the token is for another server"},
    {"wrong_match", "the token is for another match"},
    {"tampered", "a message was changed on its way"},
    {"kicked", "the game has removed the player"},
    {"match_over", "the match is over"},
}};

}  // namespace

std::string_view name_of(Reason reason) {
  const auto index = static_cast<std::size_t>(reason);
  return index < kReasonCount ? kWordings[index].name : "unknown";
}

Farewell Farewell::from_word(std::uint32_t word) {
  return {static_cast<Reason>(word & 0xFFFFU), static_cast<std::uint16_t>(word >> 16U)};
}

std::uint32_t Farewell::word() const {
  return std::uint32_t{version} << 16U | static_cast<std::uint32_t>(reason);
}

std::string Farewell::text() const {
  const auto index = static_cast<std::size_t>(reason);
  return index < kReasonCount ? fmt::format(fmt::runtime(kWordings[index].text), version)
                              : fmt::format("the connection was closed for reason {}", index);
}

}  // namespace ghould::net
