#include "server/page/shell_word.h"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "protocol/messages/plain_text.h"

namespace ghould {

std::string shell_word(std::string_view text) {
  const auto needs_no_quotes = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter == '-' || letter == '.' ||
           letter == '/';
  };
  if (!text.empty() && std::ranges::all_of(text, needs_no_quotes)) {
    return std::string(text);
  }
  const std::string plain = net::plain_text(text);
  std::string word = "'";
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (text[index] == '\'') {
      word += R"('\'')";
    } else if (text[index] == '\n') {
      word += R"('$'\n'')";  // a command's output would lose it
    } else if (text[index] != plain[index]) {
      word +=
          fmt::format(R"sh('"$(printf '\{:03o}')"')sh", static_cast<unsigned char>(text[index]));
    } else {
      word += text[index];
    }
  }
  return word + "'";
}

}  // namespace ghould
