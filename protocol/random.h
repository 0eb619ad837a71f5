#pragma once

#include <cstdint>
#include <optional>

namespace ghould {

// SplitMix64. The standard distributions differ between libraries; this does not.
// It is predictable, so never use it for a secret.
class Random {
 public:
  // Each `stream` of one seed is an independent sequence.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(scramble(scramble(seed) + stream)) {}

  std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15); }
  // From 0 up to, but not including, `limit`.
  std::uint64_t below(std::uint64_t limit) { return next() % limit; }
  // From 0 up to, but not including, 1.
  float fraction() { return static_cast<float>(next() >> 40) * 0x1p-24F; }
  // An index below `count`, in proportion to `weight_of` it. Nothing if all the weights are 0.
  template <typename WeightOf>
  std::optional<std::uint32_t> weighted(std::uint32_t count, WeightOf weight_of) {
    double total = 0;
    for (std::uint32_t index = 0; index < count; ++index) {
      total += weight_of(index);
    }
    const double drawn = total * fraction();
    double so_far = 0;
    for (std::uint32_t index = 0; index < count; ++index) {
      if ((so_far += weight_of(index)) > drawn) {
        return index;
      }
    }
    return std::nullopt;
  }
  std::uint64_t state() const { return state_; }

 private:
  static std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  std::uint64_t state_;
};

}  // namespace ghould
