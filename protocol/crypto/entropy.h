#pragma once

#include <cstdint>
#include <span>

namespace ghould::net {

// Must come before any other use of libsodium. Any thread may call it, any number of times.
void start_sodium();

// Bits that nobody can predict.
void fill_randomly(std::span<std::uint8_t> bytes);
std::uint64_t random_bits();

}  // namespace ghould::net
