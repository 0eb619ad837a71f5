#pragma once

#include <array>
#include <optional>

#include "protocol/entity.h"

namespace ghould::client {

// Chooses the moment that others are drawn at: as late as it can be while the next snapshot nearly
// always comes in time. All times are in ticks; `now` is on the client's own clock.
class Playhead {
 public:
  explicit Playhead(int tick_rate) : tick_rate_(tick_rate) {}

  void note_snapshot(Tick tick, double now);
  // It needs a snapshot. It never goes back.
  void advance(double now);

  double tick() const { return tick_; }
  // How long a snapshot that comes at the usual speed waits to be drawn.
  double delay() const { return delay_; }

 private:
  static constexpr std::size_t kSamples = 64;

  double tick_rate_;
  // For each recent snapshot, how far behind `now` the picture had to be so as not to run out
  // before it came. That one number takes in latency, jitter, loss and the two clocks' offset and
  // drift.
  std::array<double, kSamples> needs_{};
  std::size_t samples_ = 0;
  double lag_ = 0;
  double delay_ = 0;
  Tick newest_ = 0;
  double tick_ = 0;
  std::optional<double> advanced_;
};

}  // namespace ghould::client
