#include "tests/scenes/allocation_count.h"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <new>

#include <DetourAlloc.h>

namespace {

thread_local std::uint64_t allocations = 0;

void* counted_allocation(std::size_t size, std::size_t alignment) {
  ++allocations;
  void* memory = nullptr;
  if (posix_memalign(&memory, std::max(alignment, alignof(std::max_align_t)), size) != 0) {
    throw std::bad_alloc();
  }
  return memory;
}

}  // namespace

// The array and no-throw forms call these.
void* operator new(std::size_t size) {
  return counted_allocation(size, 1);
}
void* operator new(std::size_t size, std::align_val_t alignment) {
  return counted_allocation(size, static_cast<std::size_t>(alignment));
}
void operator delete(void* memory) noexcept {
  std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

std::uint64_t ghould::allocation_count() {
  dtAllocSetCustom([](std::size_t size, dtAllocHint) { return counted_allocation(size, 1); },
                   std::free);
  return allocations;
}
