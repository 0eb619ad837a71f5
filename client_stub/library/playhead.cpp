#include "client_stub/library/playhead.h"

#include <algorithm>
#include <functional>
#include <span>

namespace ghould::client {

void Playhead::note_snapshot(Tick tick, double now) {
  constexpr std::size_t kSamplesForOneLate = 24;
  constexpr double kSmoothing = 0.1;
  const double previous = samples_ == 0 ? tick - 1.0 : newest_;
  needs_[samples_++ % kSamples] = now - previous;
  newest_ = tick;

  auto sorted = needs_;
  const auto known = std::span(sorted).first(std::min(samples_, kSamples));
  const auto chosen = known.begin() + static_cast<int>(known.size() / kSamplesForOneLate);
  std::partial_sort(known.begin(), chosen + 1, known.end(), std::greater());
  lag_ = *chosen;
  delay_ += (std::max(0.0, lag_ - (now - tick)) - delay_) * kSmoothing;
}

void Playhead::advance(double now) {
  // Seconds. Further behind than this it jumps, and further ahead of the newest snapshot it waits.
  constexpr double kMostBehind = 0.3;
  constexpr double kMostGuessed = 0.1;
  // Otherwise it changes speed, by so little that nobody sees it.
  constexpr double kSecondsToAdjust = 0.5;
  constexpr double kMostSlowing = 0.2;
  constexpr double kMostHurrying = 0.1;

  const double elapsed = now - advanced_.value_or(now);
  const double target = now - lag_;
  const double error = target - (tick_ + elapsed);
  double next = target;
  if (advanced_ && error < kMostBehind * tick_rate_) {
    const double share = std::min(1.0, elapsed / (kSecondsToAdjust * tick_rate_));
    next = tick_ + elapsed +
           std::clamp(error * share, -kMostSlowing * elapsed, kMostHurrying * elapsed);
  }
  tick_ = std::max(tick_, std::min(next, newest_ + kMostGuessed * tick_rate_));
  advanced_ = now;
}

}  // namespace ghould::client
