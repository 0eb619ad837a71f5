#include "protocol/net/peer_watch.h"

#include <algorithm>
#include <utility>

#include "protocol/net/endpoint.h"
#include "protocol/net/wrap.h"

namespace ghould::net {
namespace {

// A leaky bucket that holds one second's worth.
bool overflows(double& excess, std::size_t amount, std::optional<std::size_t> per_second,
               std::chrono::duration<double> quiet) {
  if (!per_second) {
    return false;
  }
  const auto rate = static_cast<double>(*per_second);
  excess = std::max(0.0, excess + static_cast<double>(amount) - rate * quiet.count());
  return excess > rate;
}

}  // namespace

void PeerWatch::start(Phase first, Time now) {
  *this = {.is_genuine = first == Phase::calling, .bytes_waiting = bytes_waiting};
  enter(first, now);
}

void PeerWatch::enter(Phase next, Time now) {
  phase = next;
  entered = now;
  last_heard = now;
}

bool PeerWatch::hear(const DatagramSummary& datagram, std::size_t size, const Limits& limits,
                     Time now) {
  if (offence) {
    return false;
  }
  const Duration quiet = now - std::exchange(last_heard, now);
  const std::size_t excused = std::min(size, excused_bytes);
  excused_bytes -= excused;
  bytes_heard += size;
  if (datagram.longest_message > limits.incoming_message) {
    offence = Reason::too_large;
  } else if (datagram.is_wasteful) {
    offence = Reason::malformed;
  } else if (overflows(excess_bytes, size - excused, limits.bytes_per_second, quiet) ||
             overflows(excess_messages, datagram.messages, limits.messages_per_second, quiet)) {
    offence = Reason::flooding;
  }
  if (datagram.unsequenced > 0) {
    unsequenced_heard += static_cast<std::uint32_t>(datagram.unsequenced);
    if (const int ahead = lead(datagram.last_unsequenced, last_unsequenced); ahead > 0) {
      unsequenced_sent += ahead;
      last_unsequenced = datagram.last_unsequenced;
    }
  }
  return !offence;
}

void PeerWatch::expect_acknowledgements(std::size_t message_size) {
  // One takes 12 bytes at most, and a fragment holds over 500.
  constexpr std::size_t kBytesForEachExcused = 40;
  constexpr std::size_t kMostExcused = 16 << 10;
  excused_bytes = std::min(kMostExcused, excused_bytes + message_size / kBytesForEachExcused);
}

std::optional<Reason> PeerWatch::judge(const Limits& limits, Time now) const {
  if (offence && phase != Phase::closing) {
    return offence;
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

float PeerWatch::take_loss() {
  const auto sent = static_cast<float>(std::exchange(unsequenced_sent, 0));
  const auto heard = static_cast<float>(std::exchange(unsequenced_heard, 0));
  return heard < sent ? 1 - heard / sent : 0;
}

}  // namespace ghould::net
