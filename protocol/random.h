#pragma once

#include <cstdint>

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
