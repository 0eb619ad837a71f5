#pragma once

#include <array>
#include <cassert>
#include <cstdint>

#include "server/world/panels.h"

namespace ghould {

// A few line segments, laid out to be tested together.
class Sheaf {
 public:
  static constexpr std::size_t kMostLines = 32;
  using Lines = std::uint32_t;  // a bit for each, in the order of adding

  // Returns its bit.
  Lines add(Vec3 from, Vec3 to) {
    assert(count_ < kMostLines);
    for (int axis = 0; axis < 3; ++axis) {
      from_[axis][count_] = from[axis];
      to_[axis][count_] = to[axis];
    }
    return Lines{1} << count_++;
  }
  Vec3 from(std::size_t line) const { return {from_[0][line], from_[1][line], from_[2][line]}; }
  Vec3 to(std::size_t line) const { return {to_[0][line], to_[1][line], to_[2][line]}; }
  Lines all() const { return static_cast<Lines>((std::uint64_t{1} << count_) - 1); }

  void clear() { count_ = 0; }
  // Takes this many metres off the end of each line so far.
  void shorten(float metres);
  Lines lines_through(const Panel& panel) const;

 private:
  using Coordinates = std::array<std::array<float, kMostLines>, 3>;

  std::size_t lanes() const { return (count_ + 7) / 8 * 8; }

  alignas(32) Coordinates from_{};
  alignas(32) Coordinates to_{};
  std::size_t count_ = 0;
};

}  // namespace ghould
