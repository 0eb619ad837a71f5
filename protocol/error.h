#pragma once

#include <stdexcept>
#include <utility>

#include <fmt/core.h>

namespace ghould {

// Input that cannot be used. The message is complete, and is shown to the user as it is.
class Error : public std::runtime_error {
 public:
  template <typename... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

}  // namespace ghould
