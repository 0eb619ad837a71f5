#pragma once

#include <cstdint>

namespace ghould::net {

// Ticks, input numbers and times travel as their low 16 bits.
template <typename Counter>
constexpr std::uint16_t wrapped(Counter count) {
  return static_cast<std::uint16_t>(count);
}

// How far `count` is ahead of `reference` by the shorter way round. Negative if it is behind.
template <typename Counter>
constexpr int lead(std::uint16_t count, Counter reference) {
  return static_cast<std::int16_t>(count - wrapped(reference));
}

}  // namespace ghould::net
