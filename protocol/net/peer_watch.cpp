#include "protocol/net/peer_watch.h"

#include <algorithm>

#include "protocol/net/endpoint.h"

namespace ghould::net {

void PeerWatch::enter(Phase next, Time now) {
  phase = next;
  entered = now;
  last_heard = now;
  excess_bytes = 0;
}

std::optional<Reason> PeerWatch::judge(std::size_t bytes_heard, const Limits& limits, Time now) {
  if (bytes_heard > 0) {
    const std::chrono::duration<double> quiet = now - last_heard;
    last_heard = now;
    if (limits.incoming_per_second) {
      const auto rate = static_cast<double>(*limits.incoming_per_second);
      excess_bytes =
          std::max(0.0, excess_bytes + static_cast<double>(bytes_heard) - rate * quiet.count());
      if (excess_bytes > rate) {
        return Reason::flooding;
      }
    }
  }
  if (bytes_waiting > limits.outgoing_waiting) {
    return Reason::too_slow;
  }
  const Duration age = now - entered;
  if (now - last_heard > kSilenceTime || (phase == Phase::half_open && age > kHalfOpenTime) ||
      (phase == Phase::closing && age > kClosingTime)) {
    return Reason::timed_out;
  }
  if (phase == Phase::unproven && age > kUnprovenTime) {
    return Reason::join_timed_out;
  }
  return std::nullopt;
}

}  // namespace ghould::net
