#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <vector>

namespace ghould {

// A folder of navmeshes, each under a key. Any number of programs may share one. It never throws:
// what is damaged is not found, and what cannot be written is not kept.
struct BakeCache {
  // The one that GHOULD_BAKE_CACHE names, or else in the user's cache folder. None if it is "off".
  static std::optional<BakeCache> of_user();

  std::optional<std::vector<std::uint8_t>> find(std::uint64_t key) const;
  // Makes room by removing what was used longest ago.
  void keep(std::uint64_t key, std::span<const std::uint8_t> nav_mesh) const;

  std::filesystem::path folder;
  std::uintmax_t most_bytes = 1 << 30;
};

}  // namespace ghould
