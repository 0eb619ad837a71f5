#include "client_stub/bots/histogram.h"

#include <algorithm>
#include <cmath>

namespace ghould::bots {
namespace {

// Bucket 0 is for less than kSmallest. Each later one is kGrowth times as wide as the last.
constexpr double kSmallest = 1e-4;
constexpr double kGrowth = 1.02;

}  // namespace

void Histogram::add(double sample) {
  const double bucket =
      sample >= kSmallest ? 1 + std::log(sample / kSmallest) / std::log(kGrowth) : 0;
  ++counts_[static_cast<std::size_t>(std::min(bucket, static_cast<double>(counts_.size() - 1)))];
  ++total_;
}

double Histogram::percentile(double percent) const {
  const auto rank =
      std::max(static_cast<std::uint64_t>(std::ceil(static_cast<double>(total_) * percent / 100)),
               std::min<std::uint64_t>(total_, 1));
  std::size_t bucket = 0;
  for (std::uint64_t so_far = counts_[0]; so_far < rank; so_far += counts_[bucket]) {
    ++bucket;
  }
  return bucket == 0 ? 0 : kSmallest * std::pow(kGrowth, static_cast<double>(bucket) - 0.5);
}

}  // namespace ghould::bots
