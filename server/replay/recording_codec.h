#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "server/replay/recording.h"

namespace ghould {

std::vector<std::uint8_t> encode(const Opening& opening);
std::vector<std::uint8_t> encode(const Reel& reel);

// `bytes` need not be trusted. These throw Error.
Opening decode_opening(std::span<const std::uint8_t> bytes);
Reel decode_reel(std::span<const std::uint8_t> bytes);

}  // namespace ghould
