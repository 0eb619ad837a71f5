#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include "protocol/net/clock.h"

namespace ghould::client {

// How far the server's clock is ahead of ours. A time stamp is made before it arrives, and after
// the message that it answers was sent; each fact bounds the offset from one side. The estimate is
// midway between the tightest bounds, so it is out by at most half of the best round trip.
class ServerClock {
 public:
  // `stamp` is the server's clock in whole milliseconds, wrapping. Call this one first.
  void stamped_before(std::uint16_t stamp, net::Time arrived);
  void stamped_after(std::uint16_t stamp, net::Time sent);

  // It needs a bound from each side.
  float age_ms(std::uint16_t stamp, net::Time now) const;

 private:
  static constexpr double kUnknown = std::numeric_limits<double>::infinity();

  // What the offset would be if `stamp` had been made at `time`.
  double offset_if(std::uint16_t stamp, net::Time time) const;

  std::optional<net::Time> updated_;
  double least_ = 0;  // milliseconds
  double most_ = kUnknown;
};

}  // namespace ghould::client
