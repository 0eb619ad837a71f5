#pragma once

#include <cstddef>

namespace ghould {

// Starts to bring the first `Bytes` of an object into the cache.
template <typename Object, std::size_t Bytes = sizeof(Object)>
void prefetch(const Object& object) {
  constexpr std::size_t kCacheLine = 64;
  for (std::size_t offset = 0; offset < Bytes; offset += kCacheLine) {
    __builtin_prefetch(reinterpret_cast<const char*>(&object) + offset);
  }
}

}  // namespace ghould
