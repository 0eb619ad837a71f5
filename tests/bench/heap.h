#pragma once

#include <malloc.h>

namespace ghould {

inline double heap_kilobytes() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / 1000;
}

}  // namespace ghould
