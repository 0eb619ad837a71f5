#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace ghould {

// Hides whatever looks like a join token or a key. A message that quotes an argument would
// otherwise show one that was typed in the wrong place.
inline std::string without_secrets(std::string text) {
  constexpr std::string_view kBase64 =
      "0123456789ABCDEFabcdefGHIJKLMNOPQRSTUVWXYZghijklmnopqrstuvwxyz-_";
  constexpr std::string_view kHex = kBase64.substr(0, 22);
  constexpr std::string_view kTokenStart = "AQAA";  // the version, and the top of a time
  constexpr std::size_t kKeyDigits = 64;            // any token is longer
  for (std::size_t start = 0; start < text.size(); ++start) {
    const std::string_view rest = std::string_view(text).substr(start);
    const std::string_view word = rest.substr(0, rest.find_first_not_of(kBase64));
    // Container engines name folders with 64 digits too.
    const bool is_folder = rest.substr(word.size()).starts_with('/');
    const std::size_t key = is_folder ? word.size() : word.find_last_not_of(kHex) + 1;
    const std::size_t kept = std::min(key, word.find(kTokenStart));
    if (const std::size_t hidden = word.size() - kept; hidden >= kKeyDigits) {
      text.replace(start + kept, hidden, "[secret]");
    } else {
      start += word.size();
    }
  }
  return text;
}

}  // namespace ghould
