#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "server/level/bake.h"
#include "server/level/bake_cache.h"

namespace ghould {

// What a program wants done about long bakes. By default, nothing.
struct LongBakeAids {
  std::function<void(std::string_view sentence)> report;  // from any thread, one at a time
  std::optional<BakeCache> cache;
};

// The whole program's. Set them before a level is opened.
LongBakeAids& long_bake_aids();

// Gives the bytes that bake_nav_mesh would or, given `players`, bake_larger_size.
std::vector<std::uint8_t> bake_with_aids(std::string_view level_name, const TriangleMesh& geometry,
                                         const BakeSettings& settings,
                                         std::span<const Marker> markers,
                                         const NavMesh* players = nullptr);

}  // namespace ghould
