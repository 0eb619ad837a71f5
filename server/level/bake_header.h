#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "server/level/level.h"

namespace ghould {

// A whole bake file, of which `body` holds the level.
std::vector<std::uint8_t> with_bake_header(std::span<const std::uint8_t> body, const Level& level);
// What follows the header, once that has been checked. Throws Error.
std::span<const std::uint8_t> checked_bake_body(std::span<const std::uint8_t> file);

// Throws Error, saying that the bake is damaged, unless it `holds`.
void require_intact(bool holds, const char* otherwise);

}  // namespace ghould
