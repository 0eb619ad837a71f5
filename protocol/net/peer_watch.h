#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "protocol/net/clock.h"
#include "protocol/net/datagram_summary.h"
#include "protocol/net/farewell.h"

namespace ghould::net {

struct Limits;

// Judges whether one connection may go on. ENet's own timeouts miss a half-open peer for 30 s, and
// end a live connection when one reliable packet is lost several times running.
struct PeerWatch {
  enum class Phase : std::uint8_t { free, calling, half_open, unproven, trusted, closing };

  static constexpr std::chrono::seconds kHalfOpenTime{3};
  static constexpr std::chrono::seconds kUnprovenTime{10};
  static constexpr std::chrono::seconds kSilenceTime{10};
  static constexpr std::chrono::seconds kClosingTime{3};

  // For a new connection.
  void start(Phase first, Time now);
  void enter(Phase next, Time now);
  // Whether the endpoint's user knows of this peer.
  bool is_open() const { return phase == Phase::unproven || phase == Phase::trusted; }
  // False if the datagram breaks a limit, or an earlier one did.
  bool hear(const DatagramSummary& datagram, std::size_t size, const Limits& limits, Time now);
  // The peer must acknowledge a long message, and that is not held against it.
  void expect_acknowledgements(std::size_t message_size);
  // The reason to drop the peer, if any.
  std::optional<Reason> judge(const Limits& limits, Time now) const;
  // The share of the peer's unreliable messages that have gone missing since the last call.
  float take_loss();

  Phase phase = Phase::free;
  bool is_genuine = false;  // it has shown that its address is not forged
  std::optional<Reason> offence;
  Time entered;
  Time last_heard;
  std::size_t bytes_heard = 0;
  // Received beyond the allowed rates.
  double excess_bytes = 0;
  double excess_messages = 0;
  std::size_t excused_bytes = 0;
  std::uint16_t last_unsequenced = 0;
  std::uint32_t unsequenced_sent = 0;
  std::uint32_t unsequenced_heard = 0;
  std::size_t bytes_waiting = 0;
};

}  // namespace ghould::net
