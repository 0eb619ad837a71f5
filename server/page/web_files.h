#pragma once

#include <string_view>

// What is in web/.
namespace ghould {

std::string_view web_body();
std::string_view web_style();
std::string_view web_script();

}  // namespace ghould
