#include "server/host/tick_schedule.h"

namespace ghould {

TickSchedule::TickSchedule(int tick_rate)
    : period_(net::Duration(std::chrono::seconds(1)) / tick_rate) {}

bool TickSchedule::take(net::Time now) {
  constexpr int kMostTicksOwed = 2;
  if (now < next_) {
    return false;
  }
  next_ = (now - next_ > kMostTicksOwed * period_ ? now : next_) + period_;
  return true;
}

}  // namespace ghould
