#include "protocol/net/farewell.h"

#include <fmt/core.h>

namespace ghould::net {

Farewell Farewell::from_word(std::uint32_t word) {
  return {static_cast<Reason>(word & 0xFFFFU), static_cast<std::uint16_t>(word >> 16U)};
}

std::uint32_t Farewell::word() const {
  return std::uint32_t{version} << 16U | static_cast<std::uint32_t>(reason);
}

std::string Farewell::text() const {
  switch (reason) {
    case Reason::timed_out:
      return "the connection timed out";
    case Reason::left:
      return "the player left";
    case Reason::wrong_version:
      return fmt::format("the server speaks protocol version {}, and the client another", version);
    case Reason::server_full:
      return "the server is full";
    case Reason::bad_name:
      return "the server does not accept that name";
    case Reason::shutting_down:
      return "the server is shutting down";
    case Reason::malformed:
      return "a message was malformed or out of turn";
    case Reason::flooding:
      return "the client sent too much";
    case Reason::too_slow:
      return "the client fell too far behind";
    case Reason::join_timed_out:
      return "joining took too long";
    case Reason::unknown_secret:
      return "the server holds no character for that secret";
    case Reason::replaced:
      return "another connection has taken this character";
    case Reason::no_spectators:
      return "the server was not started with --allow-spectators";
  }
  return fmt::format("the connection was closed for reason {}", static_cast<int>(reason));
}

}  // namespace ghould::net
