#pragma once

#include <chrono>
#include <utility>

namespace ghould::sample {

// Measures the turns of a loop.
class LapTimer {
 public:
  // The seconds since the last call, or since construction.
  float lap() {
    const auto before = std::exchange(last_, std::chrono::steady_clock::now());
    return std::chrono::duration<float>(last_ - before).count();
  }

 private:
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

}  // namespace ghould::sample
