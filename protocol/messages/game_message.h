#pragma once

#include <string>

#include "protocol/messages/client_messages.h"
#include "protocol/messages/flat_buffer.h"

// A game's own bytes, which go both ways.
namespace ghould::net {

inline auto pack_bytes(flatbuffers::FlatBufferBuilder& builder, const std::string& bytes) {
  return builder.CreateVector(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
}

inline std::string bytes_from(const flatbuffers::Vector<std::uint8_t>& bytes, std::size_t most) {
  expect(bytes.size() <= most, "a game's message or state is too long");
  return {bytes.data(), bytes.data() + bytes.size()};
}

}  // namespace ghould::net
