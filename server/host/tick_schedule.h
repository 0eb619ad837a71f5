#pragma once

#include "protocol/net/clock.h"

namespace ghould {

// When ticks fall due. One that is a little late keeps the beat. Time lost to a longer stall is
// given up, so the server never races to catch up.
class TickSchedule {
 public:
  explicit TickSchedule(int tick_rate);

  // Whether a tick is due. If so, it counts as run.
  bool take(net::Time now);
  net::Duration period() const { return period_; }
  net::Time next() const { return next_; }

 private:
  net::Duration period_;
  net::Time next_;
};

}  // namespace ghould
