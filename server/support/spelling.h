#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ghould {

// What to say after refusing `name`: "did you mean 'x'?" or, if none is close, the valid names.
std::string suggest(std::string_view name, std::span<const std::string> valid_names);

template <typename Map>
std::vector<std::string> keys_of(const Map& map) {
  std::vector<std::string> keys;
  keys.reserve(map.size());
  for (const auto& [key, value] : map) {
    keys.push_back(key);
  }
  return keys;
}

}  // namespace ghould
