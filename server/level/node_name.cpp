#include "server/level/node_name.h"

#include <charconv>

namespace ghould {
namespace {

// Takes one number off the end, and returns its digits. Empty if there is none.
std::string_view take_copy_number(std::string_view& name) {
  const bool in_brackets = name.ends_with(')');
  std::string_view rest = name.substr(0, name.size() - (in_brackets ? 1 : 0));
  const std::string_view digits = rest.substr(rest.find_last_not_of("0123456789") + 1);
  rest.remove_suffix(digits.size());
  if (digits.empty() || (in_brackets && !rest.ends_with('('))) {
    return {};
  }
  rest.remove_suffix(in_brackets ? 1 : 0);
  name = rest.substr(0, rest.find_last_not_of(" ._") + 1);
  return digits;
}

}  // namespace

NodeName::NodeName(std::string_view whole) : stem(whole) {
  // A scene that has been through several editors has a number from each. The first counts.
  for (auto digits = take_copy_number(stem); !digits.empty(); digits = take_copy_number(stem)) {
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
  }
}

}  // namespace ghould
