#include "server/level/level_hash.h"

#include <array>

namespace ghould {

void mix_geometry(Hasher& hasher, const TriangleMesh& geometry) {
  hasher.mix(geometry.vertices);
  hasher.mix(geometry.triangles);
  for (std::size_t index = 0; index < geometry.parts.size(); ++index) {
    if (const Part& part = geometry.parts[index]; part.blocks != Blocks::both) {
      hasher.mix(std::array<std::uint64_t, 3>{static_cast<std::uint64_t>(part.blocks),
                                              part.first_triangle,
                                              geometry.triangles_of(index).size()});
    }
  }
}

std::uint64_t hash_level(const Level& level) {
  Hasher hasher;
  mix_geometry(hasher, level.geometry);
  for (SizeId size = 0; size < level.nav->size_count(); ++size) {
    hasher.mix(level.nav->bytes(size));
  }
  for (const Marker& marker : level.markers) {
    const Vec3 at = marker.at.value_or(Vec3(0));
    hasher.mix(
        std::array{static_cast<std::uint32_t>(marker.kind), marker.count, marker.at ? 1U : 0U});
    hasher.mix(std::array{at.x, at.y, at.z, marker.facing});
    hasher.mix(marker.type);
    hasher.mix(marker.name);
    hasher.mix(marker.route);
    // The keys of doors and links are in the navmesh.
    hasher.mix(std::array{marker.sweep, marker.radius});
  }
  for (const DataText& data : level.data) {
    hasher.mix(data.kind == DataText::Kind::monster
                   ? std::filesystem::path(data.name).stem().string()
                   : "");
    hasher.mix(data.text);
  }
  return hasher.hash;
}

}  // namespace ghould
