#pragma once

#include <string_view>

#include "protocol/error.h"

namespace ghould {

// Runs `work`, and puts `place`, such as a file and line, in front of any Error that it throws.
template <typename Work>
auto blaming(std::string_view place, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    throw Error("{}: {}", place, error.what());
  }
}

}  // namespace ghould
