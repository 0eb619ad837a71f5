#pragma once

#include <algorithm>
#include <chrono>
#include <numeric>
#include <vector>

namespace ghould {

// How long something took each time, in milliseconds.
class Timings {
 public:
  // Work that serves several `items` counts as its time for each.
  template <typename Work>
  void time(Work work, std::size_t items = 1) {
    const auto start = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double, std::milli> taken =
        std::chrono::steady_clock::now() - start;
    samples_.push_back(taken.count() / static_cast<double>(items));
  }

  double mean() const {
    return std::reduce(samples_.begin(), samples_.end()) / static_cast<double>(samples_.size());
  }

  double percentile(double share) {
    std::ranges::sort(samples_);
    return samples_[static_cast<std::size_t>(share * static_cast<double>(samples_.size() - 1))];
  }

 private:
  std::vector<double> samples_;
};

}  // namespace ghould
