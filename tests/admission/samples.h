#pragma once

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "protocol/crypto/token.h"
#include "tests/support/error_from.h"

namespace ghould {

using Buffer = std::vector<std::uint8_t>;

// The bytes 0 to 31.
inline std::string sample_key() {
  return "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";
}

constexpr net::WallTime kNoon{std::chrono::milliseconds(1'798'804'800'000)};

inline net::KeyRing sample_ring() {
  return net::KeyRing::parse(sample_key(), "sample");
}

inline net::Ticket ticket_at(net::WallTime issued, std::string match = "",
                             std::string server = "") {
  return {{}, issued, issued + net::kUsualTokenLife, "Zoë", std::move(match), std::move(server)};
}

inline Buffer with_bit_flipped(Buffer bytes, std::size_t bit) {
  bytes.at(bit / 8) ^= static_cast<std::uint8_t>(1U << bit % 8);
  return bytes;
}

inline bool holds_text(std::span<const std::uint8_t> bytes, std::string_view text) {
  return std::string(bytes.begin(), bytes.end()).find(text) != std::string::npos;
}

}  // namespace ghould
