#pragma once

#include <chrono>
#include <utility>

namespace ghould::client {

using Seconds = std::chrono::duration<double>;

// Measures the turns of a loop.
class LapTimer {
 public:
  // The time since the last call, or since construction.
  Seconds lap() {
    const auto before = std::exchange(last_, std::chrono::steady_clock::now());
    return last_ - before;
  }

 private:
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

}  // namespace ghould::client
