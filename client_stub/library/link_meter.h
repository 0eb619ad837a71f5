#pragma once

#include <limits>
#include <optional>

#include "client_stub/library/client.h"

namespace ghould::client {

// Sums up each second's statistics, and blends them with those before.
class LinkMeter {
 public:
  // Call it after each receive. `tick` is that of the newest snapshot.
  void note(const Statistics& statistics, Tick tick, net::Time now);
  // Without the delay, which it does not know.
  const LinkQuality& quality() const { return quality_; }

 private:
  struct Second {
    net::Time start;
    // The totals at its start.
    Tick tick = 0;
    std::uint64_t snapshots = 0;
    std::uint64_t bytes = 0;
    float least_age = std::numeric_limits<float>::max();
    float most_age = 0;
    float worst_error = 0;
  };

  std::optional<Second> second_;
  LinkQuality quality_;
  net::Time last_heard_;
  float weight_ = 1;  // of the next second
};

}  // namespace ghould::client
