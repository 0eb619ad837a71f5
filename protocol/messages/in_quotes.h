#pragma once

#include <iomanip>
#include <sstream>
#include <string>
#include <string_view>

#include "protocol/messages/plain_text.h"

namespace ghould {

// A user's text for a message. fmt 9's own way to quote aborts on some bytes that are not UTF-8.
inline std::string in_quotes(std::string_view text) {
  return (std::ostringstream() << std::quoted(net::plain_text(text))).str();
}

}  // namespace ghould
