#include "server/level/level_hash.h"

#include <array>
#include <span>

#include <xxhash.h>

namespace ghould {

std::uint64_t hash_level(const Level& level) {
  std::uint64_t hash = 0;
  const auto mix = [&](const auto& values) {
    const auto bytes = std::as_bytes(std::span(values));
    hash = XXH3_64bits_withSeed(bytes.data(), bytes.size(), hash);
  };
  mix(level.geometry.vertices);
  mix(level.geometry.triangles);
  for (std::size_t index = 0; index < level.geometry.parts.size(); ++index) {
    if (const Part& part = level.geometry.parts[index]; part.blocks != Blocks::both) {
      mix(std::array<std::uint64_t, 3>{static_cast<std::uint64_t>(part.blocks), part.first_triangle,
                                       level.geometry.triangles_of(index).size()});
    }
  }
  mix(level.nav->bytes());
  for (const Marker& marker : level.markers) {
    const Vec3 at = marker.at.value_or(Vec3(0));
    mix(std::array{static_cast<std::uint32_t>(marker.kind), marker.count, marker.at ? 1U : 0U});
    mix(std::array{at.x, at.y, at.z, marker.facing});
    mix(marker.type);
    mix(marker.name);
    mix(marker.route);
    // The keys of doors and links are in the navmesh.
    mix(std::array{marker.sweep, marker.radius});
  }
  for (const DataText& data : level.data) {
    mix(data.kind == DataText::Kind::monster ? std::filesystem::path(data.name).stem().string()
                                             : "");
    mix(data.text);
  }
  return hash;
}

}  // namespace ghould
