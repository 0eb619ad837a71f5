#pragma once

#include <array>
#include <cstdint>

namespace ghould::net {

using Key = std::array<std::uint8_t, 32>;
// One end's part of an X25519 exchange.
using PublicKey = std::array<std::uint8_t, 32>;

}  // namespace ghould::net
