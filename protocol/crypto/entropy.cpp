#include "protocol/crypto/entropy.h"

#include <array>
#include <bit>

#include <sodium.h>

#include "protocol/error.h"

namespace ghould::net {

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) {
    throw Error("libsodium cannot start");
  }
}

void fill_randomly(std::span<std::uint8_t> bytes) {
  start_sodium();
  randombytes_buf(bytes.data(), bytes.size());
}

std::uint64_t random_bits() {
  std::array<std::uint8_t, sizeof(std::uint64_t)> bytes{};
  fill_randomly(bytes);
  return std::bit_cast<std::uint64_t>(bytes);
}

}  // namespace ghould::net
