#pragma once

#include <span>
#include <string>
#include <string_view>

namespace ghould {

// What to say after refusing `name`: "did you mean 'x'?" or, if none is close, the valid names.
std::string suggest(std::string_view name, std::span<const std::string> valid_names);

}  // namespace ghould
