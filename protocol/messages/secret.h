#pragma once

#include <array>
#include <cstdint>

namespace ghould::net {

// Lets a client that has lost its connection take its character again.
using Secret = std::array<std::uint64_t, 2>;

}  // namespace ghould::net
