#pragma once

#include <memory>
#include <new>

#include <Recast.h>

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

// A step of Recast fails only when it runs out of memory or of 16-bit numbers.
inline void require_step(bool succeeded) {
  if (!succeeded) {
    throw Error("the level is too intricate to bake. Raise 'cell_size' under [bake]");
  }
}

}  // namespace ghould
