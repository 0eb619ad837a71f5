#pragma once

#include <stdexcept>
#include <string>

#include <gmock/gmock.h>

namespace ghould::game {

// Matches a call that throws with these words.
inline auto is_refused_with(const std::string& words) {
  return testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(words));
}

}  // namespace ghould::game
