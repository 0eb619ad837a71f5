#pragma once

#include <array>
#include <cstdint>

namespace ghould::bots {

// Percentiles of any number of samples in constant memory. They are right to within 1% from
// 0.0001 to 1,000,000, and anything smaller counts as 0.
class Histogram {
 public:
  void add(double sample);
  // The least value that `percent` of the samples do not exceed, or 0 if there are none.
  // Percentile 0 is the smallest sample.
  double percentile(double percent) const;

 private:
  std::array<std::uint64_t, 1200> counts_{};
  std::uint64_t total_ = 0;
};

}  // namespace ghould::bots
