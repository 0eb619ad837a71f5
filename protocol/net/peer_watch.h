#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "protocol/net/clock.h"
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

  void enter(Phase next, Time now);
  // Whether the endpoint's user knows of this peer.
  bool is_open() const { return phase == Phase::unproven || phase == Phase::trusted; }
  // Notes the bytes heard since the last call, and gives the reason to drop the peer, if any.
  std::optional<Reason> judge(std::size_t bytes_heard, const Limits& limits, Time now);

  Phase phase = Phase::free;
  Time entered;
  Time last_heard;
  double excess_bytes = 0;  // received beyond the allowed rate
  std::size_t bytes_waiting = 0;
};

}  // namespace ghould::net
