#pragma once

#include <cstdint>

namespace ghould {

// Bits that nobody can predict. Throws Error.
std::uint64_t os_random();

}  // namespace ghould
