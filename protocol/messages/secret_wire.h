#pragma once

#include <algorithm>
#include <optional>

#include "protocol/crypto/key.h"
#include "protocol/messages/flat_buffer.h"
#include "protocol/messages/secret.h"
#include "wire/session_generated.h"

namespace ghould::net {

inline wire::Secret to_wire(const Secret& secret) {
  return {secret[0], secret[1]};
}

inline std::optional<Secret> secret_from(const wire::Secret* packed) {
  return packed != nullptr ? std::optional(Secret{packed->high(), packed->low()}) : std::nullopt;
}

inline auto pack_key(flatbuffers::FlatBufferBuilder& builder, const PublicKey& key) {
  return builder.CreateVector(key.data(), key.size());
}

inline PublicKey key_from(const flatbuffers::Vector<std::uint8_t>& packed) {
  PublicKey key{};
  expect(packed.size() == key.size(), "a public key has the wrong length");
  std::copy_n(packed.data(), key.size(), key.begin());
  return key;
}

}  // namespace ghould::net
