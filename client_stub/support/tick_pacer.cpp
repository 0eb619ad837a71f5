#include "client_stub/support/tick_pacer.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ghould::client {

int TickPacer::advance(Seconds elapsed) {
  double due = 0;
  phase_ = std::modf(phase_ + elapsed.count() * tick_rate_, &due);
  return static_cast<int>(std::min<double>(due, kMostTicksAtOnce));
}

Seconds LapTimer::lap() {
  const auto before = std::exchange(last_, std::chrono::steady_clock::now());
  return last_ - before;
}

}  // namespace ghould::client
