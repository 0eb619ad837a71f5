#pragma once

#include <filesystem>

namespace ghould {

// Both throw Error, and then leave whatever was there as it was.

// Only its owner can read it. It never overwrites.
void create_key_file(const std::filesystem::path& path);
// Leaves a new key and the former first one, in one step, with the same owner and mode.
void rotate_key_file(const std::filesystem::path& path);

}  // namespace ghould
