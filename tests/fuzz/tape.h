#pragma once

#include <algorithm>

#include "tests/fuzz/target.h"

namespace ghould::fuzz {

// Reads an input as a series of choices and pieces. Past the end it gives zeros and empty pieces.
class Tape {
 public:
  explicit Tape(Bytes bytes) : rest_(bytes) {}

  bool has_more() const { return !rest_.empty(); }
  std::uint8_t byte() { return has_more() ? take(1).front() : 0; }
  // A copy, so that it is aligned, and so that the sanitizer sees a read past its end.
  Buffer piece() {
    const std::size_t low = byte();
    const Bytes bytes = take(low | std::size_t{byte()} << 8U);
    return {bytes.begin(), bytes.end()};
  }

 private:
  Bytes take(std::size_t count) {
    const Bytes taken = rest_.first(std::min(count, rest_.size()));
    rest_ = rest_.subspan(taken.size());
    return taken;
  }

  Bytes rest_;
};

inline void append_piece(Buffer& tape, Bytes piece) {
  tape.push_back(static_cast<std::uint8_t>(piece.size()));
  tape.push_back(static_cast<std::uint8_t>(piece.size() >> 8U));
  tape.insert(tape.end(), piece.begin(), piece.end());
}

}  // namespace ghould::fuzz
