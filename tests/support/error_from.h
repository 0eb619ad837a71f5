#pragma once

#include <string>

#include "protocol/error.h"

namespace ghould {

// The message of the Error that `work` throws, or "no error".
template <typename Work>
std::string error_from(Work work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace ghould
