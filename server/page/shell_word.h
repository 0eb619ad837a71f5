#pragma once

#include <string>
#include <string_view>

namespace ghould {

// Plain text that sh, bash and zsh read as one argument, with exactly these bytes.
std::string shell_word(std::string_view text);

}  // namespace ghould
