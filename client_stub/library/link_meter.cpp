#include "client_stub/library/link_meter.h"

#include <algorithm>

namespace ghould::client {

void LinkMeter::note(const Statistics& statistics, Tick tick, net::Time now) {
  if (!statistics.snapshot_ages_ms.empty() || !second_) {
    last_heard_ = now;
  }
  quality_.silence_ms = std::chrono::duration<float, std::milli>(now - last_heard_).count();
  const Second next{now, tick, statistics.snapshots, statistics.bytes_received};
  Second& second = second_ ? *second_ : second_.emplace(next);
  for (const float age : statistics.snapshot_ages_ms) {
    second.least_age = std::min(second.least_age, age);
    second.most_age = std::max(second.most_age, age);
  }
  for (const float error : statistics.prediction_errors_m) {
    second.worst_error = std::max(second.worst_error, error);
  }
  const float seconds = std::chrono::duration<float>(now - second.start).count();
  if (seconds < 1) {
    return;
  }
  const auto blend = [this](float& mean, float value) { mean += (value - mean) * weight_; };
  const auto snapshots = static_cast<float>(next.snapshots - second.snapshots);
  const float ticks = std::max(1.0F, static_cast<float>(tick - second.tick));
  if (snapshots > 0) {
    blend(quality_.rtt_ms, 2 * second.least_age);
  }
  blend(quality_.jitter_ms, std::max(0.0F, second.most_age - second.least_age));
  blend(quality_.loss_percent, 100 * (1 - snapshots / ticks));
  blend(quality_.snapshots_per_second, snapshots / seconds);
  blend(quality_.bytes_per_second, static_cast<float>(next.bytes - second.bytes) / seconds);
  quality_.prediction_error_m = second.worst_error;
  weight_ = 0.4F;
  second = next;
}

}  // namespace ghould::client
