#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace ghould {

// Nothing unless the whole word is a number.
template <typename Number>
std::optional<Number> number_from(std::string_view word) {
  word.remove_prefix(word.starts_with('+') ? 1 : 0);
  Number value{};
  const auto [end, failure] = std::from_chars(word.data(), word.data() + word.size(), value);
  return failure == std::errc() && end == word.data() + word.size() ? std::optional(value)
                                                                    : std::nullopt;
}

}  // namespace ghould
