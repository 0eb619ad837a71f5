#pragma once

#include <string>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "protocol/messages/plain_text.h"

namespace ghould {

// For Option::check, with net::is_player_name or net::is_name_or_empty.
inline CLI::Validator name_check(bool (*is_name)(std::string_view)) {
  const auto check = [is_name](const std::string& text) {
    return is_name(text) ? std::string() : fmt::format("it must be {}", net::kNameRule);
  };
  return {check, ""};
}

}  // namespace ghould
