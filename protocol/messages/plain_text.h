#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace ghould::net {

constexpr std::size_t kMaxNameBytes = 64;
// For messages.
constexpr std::string_view kNameRule = "1 to 64 bytes of UTF-8, with no control characters";

// `text` with a '?' for each byte that is not UTF-8 or that is part of a control character, so
// that it is safe to print.
std::string plain_text(std::string_view text);

// Plain text of 1 to kMaxNameBytes bytes, not all of them spaces.
bool is_player_name(std::string_view name);
// For the names of matches, levels and servers, which may be left out.
bool is_name_or_empty(std::string_view name);

// Without the white space at either end.
std::string_view trimmed(std::string_view text);

}  // namespace ghould::net
