#pragma once

#include <algorithm>

#include "protocol/net/clock.h"

namespace ghould {

// The time that a match has taken beyond its budget. Quicker ticks pay it back.
class Overdraft {
 public:
  // True once it is too much. `excess` is negative for a tick within the budget.
  bool add(net::Duration excess) {
    // So that one pause of the whole machine does not end the match that it falls in.
    constexpr net::Duration kMostForATick = std::chrono::milliseconds(250);
    constexpr net::Duration kMost = std::chrono::seconds(2);
    owed_ = std::max(net::Duration::zero(), owed_ + std::min(excess, kMostForATick));
    return owed_ > kMost;
  }

 private:
  net::Duration owed_{};
};

}  // namespace ghould
