#pragma once

#include <filesystem>
#include <string>

namespace ghould {

// Call it before the work that makes the file. Throws CLI::ValidationError, naming `flag`, if the
// file is `input` or is named as levels and their data are, and Error if its folder is missing.
void check_output(const std::string& flag, const std::filesystem::path& output,
                  const std::filesystem::path& input);

// Only the last of those checks.
void check_folder_of(const std::filesystem::path& output);

}  // namespace ghould
