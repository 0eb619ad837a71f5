#pragma once

#include <cmath>
#include <cstdint>

#include "protocol/geometry.h"

// Put before a function's definition, this adds a version for AVX2, chosen when the program starts.
// The choice is made before ThreadSanitizer has started, which it does not survive.
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define GHOULD_WIDE_VECTORS __attribute__((target_clones("avx2", "default")))
#else
#define GHOULD_WIDE_VECTORS
#endif

// Arithmetic on eight numbers at once. It is always eight, so that every CPU rounds alike.
// All of it is inlined, since the AVX2 version of a caller passes vectors in another way.
namespace ghould::lanes {

constexpr std::uint32_t kCount = 8;

using Floats = float __attribute__((vector_size(kCount * sizeof(float))));
using Integers = std::int32_t __attribute__((vector_size(kCount * sizeof(float))));
// What a comparison gives: -1 for true and 0 for false. Join them with `&`, `|` and `~`.
using Truths = Integers;

constexpr Integers kBits{1, 2, 4, 8, 16, 32, 64, 128};

// Points or directions on the ground plan.
struct alignas(sizeof(Floats)) Vectors {
  Vec2 operator[](std::size_t lane) const { return {x[lane], z[lane]}; }
  void set(std::size_t lane, Vec2 vector) {
    x[lane] = vector.x;
    z[lane] = vector.y;
  }

  Floats x;
  Floats z;
};

[[gnu::always_inline]] inline Vectors operator+(const Vectors& one, const Vectors& other) {
  return {one.x + other.x, one.z + other.z};
}

[[gnu::always_inline]] inline Vectors operator-(const Vectors& one, const Vectors& other) {
  return {one.x - other.x, one.z - other.z};
}

[[gnu::always_inline]] inline Vectors operator*(const Vectors& vectors, const Floats& factors) {
  return {vectors.x * factors, vectors.z * factors};
}

[[gnu::always_inline]] inline Vectors either(const Truths& first, const Vectors& one,
                                             const Vectors& other) {
  return {first ? one.x : other.x, first ? one.z : other.z};
}

// For constants: GCC would build any other through memory.
[[gnu::always_inline]] inline Floats all(float value) {
  return Floats{value, value, value, value, value, value, value, value};
}

[[gnu::always_inline]] inline Floats min(const Floats& one, const Floats& other) {
  return one < other ? one : other;
}

[[gnu::always_inline]] inline Floats max(const Floats& one, const Floats& other) {
  return one > other ? one : other;
}

[[gnu::always_inline]] inline Floats dot(const Vectors& one, const Vectors& other) {
  return one.x * other.x + one.z * other.z;
}

[[gnu::always_inline]] inline Floats length(const Vectors& vectors) {
  Floats lengths = dot(vectors, vectors);
  for (std::uint32_t lane = 0; lane < kCount; ++lane) {
    lengths[lane] = std::sqrt(lengths[lane]);
  }
  return lengths;
}

[[gnu::always_inline]] inline Vec2 sum(const Vectors& vectors) {
  Floats both = __builtin_shufflevector(vectors.x, vectors.z, 0, 1, 2, 3, 8, 9, 10, 11) +
                __builtin_shufflevector(vectors.x, vectors.z, 4, 5, 6, 7, 12, 13, 14, 15);
  both += __builtin_shufflevector(both, both, 2, 3, 0, 1, 6, 7, 4, 5);
  both += __builtin_shufflevector(both, both, 1, 0, 3, 2, 5, 4, 7, 6);
  return {both[0], both[4]};
}

// The bits that are set in any lane.
[[gnu::always_inline]] inline std::uint32_t any_bits(Integers bits) {
  bits |= __builtin_shufflevector(bits, bits, 4, 5, 6, 7, 0, 1, 2, 3);
  bits |= __builtin_shufflevector(bits, bits, 2, 3, 0, 1, 6, 7, 4, 5);
  return bits[0] | bits[1];
}

}  // namespace ghould::lanes
