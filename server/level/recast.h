#pragma once

#include <memory>
#include <new>

#include <Recast.h>
#include <RecastAlloc.h>

#include "protocol/error.h"

namespace ghould {

// Owns what one of Recast's rcAlloc functions made.
template <typename Object>
using RecastPointer = std::unique_ptr<Object, void (*)(Object*)>;

template <typename Object>
RecastPointer<Object> own(Object* object, void (*free)(Object*)) {
  if (object == nullptr) {
    throw std::bad_alloc();
  }
  return {object, free};
}

// For a field of one of Recast's objects, which frees it.
template <typename Item>
Item* recast_array(std::size_t count) {
  void* memory = rcAlloc(count * sizeof(Item), RC_ALLOC_PERM);
  if (memory == nullptr) {
    throw std::bad_alloc();
  }
  return static_cast<Item*>(memory);
}

// A step of Recast fails only when it runs out of memory or of 16-bit numbers.
inline void require_step(bool succeeded) {
  if (!succeeded) {
    throw Error("the level is too intricate to bake. Raise 'cell_size' under [bake]");
  }
}

}  // namespace ghould
