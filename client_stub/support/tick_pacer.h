#pragma once

#include <chrono>

namespace ghould::client {

using Seconds = std::chrono::duration<double>;

// Turns time, however unevenly it is sampled, into ticks at a steady rate.
class TickPacer {
 public:
  // After a stall the rest are skipped, since the server has played on without those inputs.
  static constexpr int kMostTicksAtOnce = 8;

  explicit TickPacer(int tick_rate) : tick_rate_(tick_rate) {}

  // How many ticks fall due as `elapsed` passes.
  int advance(Seconds elapsed);
  // How far it is from the last tick (0) to the next (1).
  float phase() const { return static_cast<float>(phase_); }

 private:
  int tick_rate_;
  double phase_ = 0;
};

// Measures the turns of a loop.
class LapTimer {
 public:
  // The time since the last call, or since construction.
  Seconds lap();

 private:
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

}  // namespace ghould::client
