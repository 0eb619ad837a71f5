#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <flatbuffers/flatbuffers.h>

#include "protocol/error.h"

namespace ghould::net {

inline void expect(bool holds, const char* otherwise) {
  if (!holds) {
    throw Error("{}", otherwise);
  }
}

// Checks the structure only: every value that the root leads to still needs its range checked.
template <typename Root>
const Root& verified_root(std::span<const std::uint8_t> bytes) {
  flatbuffers::Verifier verifier(bytes.data(), bytes.size());
  expect(verifier.VerifyBuffer<Root>(nullptr), "not a valid FlatBuffer");
  return *flatbuffers::GetRoot<Root>(bytes.data());
}

// Leaves the field out if there is no text.
inline auto optional_string(flatbuffers::FlatBufferBuilder& builder, const std::string& text) {
  return text.empty() ? 0 : builder.CreateString(text);
}

template <typename Root>
std::vector<std::uint8_t> finish_copy(flatbuffers::FlatBufferBuilder& builder,
                                      flatbuffers::Offset<Root> root) {
  builder.Finish(root);
  return {builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize()};
}

}  // namespace ghould::net
