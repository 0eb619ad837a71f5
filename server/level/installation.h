#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "server/support/toml_table.h"

namespace ghould {

// The file that this code was loaded from: the library, or a program that holds its own copy.
// Throws Error.
std::filesystem::path own_code_file();

// `name`, which `file` gives under `key`: a bundled level's as it is, or a path from that file.
std::filesystem::path level_named_in(const TomlTable& file, std::string_view key,
                                     const std::string& name);

// The bake of a bundled level, or else `level` itself. Throws Error.
std::filesystem::path find_level(const std::filesystem::path& level);

}  // namespace ghould
