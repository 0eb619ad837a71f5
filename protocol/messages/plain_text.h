#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace ghould::net {

constexpr std::size_t kMaxNameBytes = 64;

// `text` with a '?' for each byte that is not UTF-8 or that is part of a control character, so
// that it is safe to print.
std::string plain_text(std::string_view text);

// Plain text of 1 to kMaxNameBytes bytes, not all of them spaces.
bool is_player_name(std::string_view name);

}  // namespace ghould::net
