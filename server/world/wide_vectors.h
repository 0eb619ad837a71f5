#pragma once

// Put before a function's definition, this adds a version for AVX2, chosen when the program starts.
// Both must give the same bits, so any sum across lanes needs a fixed width and order.
// The choice is made before ThreadSanitizer has started, which it does not survive.
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define GHOULD_WIDE_VECTORS __attribute__((target_clones("avx2", "default")))
#else
#define GHOULD_WIDE_VECTORS
#endif
