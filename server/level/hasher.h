#pragma once

#include <cstdint>
#include <span>

#include <xxhash.h>

namespace ghould {

struct Hasher {
  // `values` is a contiguous range of things with no padding.
  void mix(const auto& values) {
    const auto bytes = std::as_bytes(std::span(values));
    hash = XXH3_64bits_withSeed(bytes.data(), bytes.size(), hash);
  }

  std::uint64_t hash = 0;
};

}  // namespace ghould
