#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

namespace ghould {

// The whole file. Throws Error, naming the file, if it cannot be read or exceeds `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::uintmax_t max_bytes);

// Replaces the file in one step, so that a failure leaves the old one whole. Throws Error.
void write_file(const std::filesystem::path& path, std::span<const std::uint8_t> bytes);
inline void write_file(const std::filesystem::path& path, const std::string& text) {
  write_file(path, {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
}

}  // namespace ghould
