#pragma once

#include <cstdint>
#include <string_view>

namespace ghould {

// A name, apart from the number that an editor gives a copy: "a.001", "a (1)", "a_2" or "a2".
struct NodeName {
  explicit NodeName(std::string_view whole);

  std::string_view stem;
  std::uint64_t number = 0;  // 0 for the original
};

}  // namespace ghould
