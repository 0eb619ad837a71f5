#pragma once

#include <cstdint>

namespace ghould {

// How often this thread has called operator new or Detour's allocator. Using this function replaces
// both for the whole program.
std::uint64_t allocation_count();

}  // namespace ghould
