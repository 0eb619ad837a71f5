#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "server/level/level.h"

namespace ghould {

// The content of a .ghl file that holds the whole level.
std::vector<std::uint8_t> encode_bake_file(const Level& level);

// `file` need not be trusted. Throws Error.
Level decode_bake_file(std::span<const std::uint8_t> file);

}  // namespace ghould
