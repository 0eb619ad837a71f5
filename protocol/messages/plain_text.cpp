#include "protocol/messages/plain_text.h"

#include <algorithm>
#include <array>
#include <bit>

namespace ghould::net {
namespace {

bool is_printable(char32_t code) {
  const auto within = [code](char32_t low, char32_t high) { return code >= low && code <= high; };
  const bool control = code < 0x20 || within(0x7F, 0x9F);
  const bool breaks_or_reorders_line = within(0x2028, 0x202E) || within(0x2066, 0x2069);
  const bool surrogate = within(0xD800, 0xDFFF);
  return !control && !breaks_or_reorders_line && !surrogate && code <= 0x10FFFF;
}

// The length of the printable character that `text` starts with, or 0.
std::size_t printable_length(std::string_view text) {
  constexpr std::array<char32_t, 5> kLeastOfLength{0, 0, 0x80, 0x800, 0x10000};
  const auto first = static_cast<unsigned char>(text[0]);
  const auto length = static_cast<std::size_t>(std::countl_one(first));
  if (length == 0) {
    return is_printable(first) ? 1 : 0;
  }
  if (length == 1 || length >= kLeastOfLength.size() || length > text.size()) {
    return 0;
  }
  char32_t code = first & (0x7FU >> length);
  for (const char letter : text.substr(1, length - 1)) {
    const auto byte = static_cast<unsigned char>(letter);
    if (std::countl_one(byte) != 1) {
      return 0;
    }
    code = code << 6U | (byte & 0x3FU);
  }
  return code >= kLeastOfLength[length] && is_printable(code) ? length : 0;
}

}  // namespace

std::string plain_text(std::string_view text) {
  std::string plain;
  while (plain.size() < text.size()) {
    const std::string_view rest = text.substr(plain.size());
    const std::size_t length = printable_length(rest);
    plain += length > 0 ? rest.substr(0, length) : "?";
  }
  return plain;
}

bool is_player_name(std::string_view name) {
  return name.size() <= kMaxNameBytes && name.find_first_not_of(' ') != std::string_view::npos &&
         plain_text(name) == name;
}

bool is_name_or_empty(std::string_view name) {
  return name.empty() || is_player_name(name);
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kWhiteSpace = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kWhiteSpace), text.size()));
  return text.substr(0, text.find_last_not_of(kWhiteSpace) + 1);
}

}  // namespace ghould::net
