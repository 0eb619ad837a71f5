#pragma once

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <string>

namespace ghould {

// In lower case, with its dot.
inline std::string extension_of(const std::filesystem::path& path) {
  std::string extension = path.extension().string();
  std::ranges::transform(extension, extension.begin(),
                         [](unsigned char letter) { return std::tolower(letter); });
  return extension;
}

}  // namespace ghould
