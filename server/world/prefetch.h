#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

namespace ghould {

// Starts to bring the first `bytes` of an object into the cache.
template <typename Object>
void prefetch(const Object& object, std::size_t bytes = sizeof(Object)) {
  constexpr std::size_t kCacheLine = 64;
  for (std::size_t offset = 0; offset < bytes; offset += kCacheLine) {
    __builtin_prefetch(reinterpret_cast<const char*>(&object) + offset);
  }
  asm volatile("");  // or GCC finds that this function has no effect, and drops each call
}

// The same for the front of an array. With many matches, all that a match keeps has left the cache
// by its next tick, and waiting for one piece after another would take most of that tick. The CPU
// itself reads ahead in a longer array.
template <typename Array>
void prefetch_elements(const Array& array) {
  constexpr std::size_t kMostBytes = 2048;
  if (const auto bytes = std::as_bytes(std::span(array)); !bytes.empty()) {
    prefetch(bytes.front(), std::min(bytes.size(), kMostBytes));
    prefetch(bytes.back());
  }
}

}  // namespace ghould
