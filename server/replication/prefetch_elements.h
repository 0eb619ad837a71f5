#pragma once

#include <algorithm>
#include <span>

namespace ghould {

// Starts to bring the front of an array into the cache. With many matches, all that a match keeps
// has left the cache by its next tick, and waiting for one piece after another would take most of
// that tick. The CPU itself reads ahead in a longer array.
template <typename Array>
void prefetch_elements(const Array& array) {
  constexpr std::size_t kCacheLine = 64;
  constexpr std::size_t kMostBytes = 2048;
  const auto bytes = std::as_bytes(std::span(array));
  for (std::size_t offset = 0; offset < std::min(bytes.size(), kMostBytes); offset += kCacheLine) {
    __builtin_prefetch(&bytes[offset]);
  }
  if (!bytes.empty()) {
    __builtin_prefetch(&bytes.back());
  }
  asm volatile("");  // or GCC finds that this function has no effect, and drops each call
}

}  // namespace ghould
