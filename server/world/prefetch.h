#pragma once

#include <algorithm>
#include <cstddef>

namespace ghould {

// Starts to bring the first `Bytes` of an object into the cache. GCC drops a call to a function
// that does nothing else, so this and any such caller must be inlined.
template <typename Object, std::size_t Bytes = sizeof(Object)>
[[gnu::always_inline]] inline void prefetch(const Object& object) {
  constexpr std::size_t kCacheLine = 64;
  for (std::size_t offset = 0; offset < Bytes; offset += kCacheLine) {
    __builtin_prefetch(reinterpret_cast<const char*>(&object) + offset);
  }
}

// Calls `fetch` on each item a few items before `work`, so that memory is read meanwhile.
template <typename Items, typename Fetch, typename Work>
[[gnu::always_inline]] inline void for_each_prefetched(const Items& items, Fetch fetch, Work work) {
  constexpr std::size_t kAhead = 8;
  for (std::size_t index = 0; index < items.size() + kAhead; ++index) {
    if (index < items.size()) {
      fetch(items[index]);
    }
    if (index >= kAhead) {
      work(items[index - kAhead]);
    }
  }
}

}  // namespace ghould
