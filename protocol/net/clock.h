#pragma once

#include <chrono>
#include <cstdint>
#include <functional>

namespace ghould::net {

using Time = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;
// Tests pass their own, so that they need not sleep.
using Clock = std::function<Time()>;

inline double seconds_in(Duration time) {
  return std::chrono::duration<double>(time).count();
}

// Whole milliseconds, wrapping.
template <typename Unsigned>
Unsigned milliseconds_of(Time time) {
  return static_cast<Unsigned>(
      std::chrono::floor<std::chrono::milliseconds>(time.time_since_epoch()).count());
}

}  // namespace ghould::net
