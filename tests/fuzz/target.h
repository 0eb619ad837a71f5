#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace ghould::fuzz {

using Bytes = std::span<const std::uint8_t>;
using Buffer = std::vector<std::uint8_t>;

// One kind of input.
struct Parser {
  // It may throw Error, and nothing else.
  void (*parse)(Bytes bytes);
  // Valid inputs, for the fuzzer to start from.
  std::vector<Buffer> seeds;
};

// Parsers that are fuzzed together. The first byte of an input picks one.
struct Target {
  std::vector<Parser> parsers;
  bool reads_text = false;
};

Target from_client_target();
Target from_server_target();
Target bake_target();
Target mesh_target();
Target toml_target();
Target session_target();
Target recording_target();

// Ends the program, which is how the fuzzer learns of a finding.
void require(bool holds, std::string_view promise);

inline std::string_view text_of(Bytes bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline Buffer buffer_of(std::string_view text) {
  return {text.begin(), text.end()};
}

}  // namespace ghould::fuzz
