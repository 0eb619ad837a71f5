#pragma once

#include <string_view>

#include "protocol/error.h"

namespace ghould {

// A marker, or a rule for a node, does not suit the level. The message starts with its origin.
struct MarkerError : Error {
  using Error::Error;
};

// Runs `work`, and puts `place`, such as a file and line, in front of any Error that it throws.
// A MarkerError already names the place to blame.
template <typename Work>
auto blaming(std::string_view place, Work work) {
  try {
    return work();
  } catch (const MarkerError&) {
    throw;
  } catch (const Error& error) {
    throw Error("{}: {}", place, error.what());
  }
}

}  // namespace ghould
