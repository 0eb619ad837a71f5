#include "server/level/long_bake.h"

#include <array>
#include <mutex>
#include <type_traits>

#include "protocol/error.h"
#include "protocol/messages/plain_text.h"
#include "server/level/installation.h"
#include "server/level/level_hash.h"
#include "server/support/files.h"

namespace ghould {
namespace {

// By the work and not the clock, so that a level is treated alike on every run.
bool is_long_bake(const TriangleMesh& geometry, const BakeSettings& settings) {
  constexpr double kManyCells = 9e6;
  constexpr std::size_t kManyTriangles = 500'000;
  const glm::dvec2 cells = plan(geometry.bounds().size()) / settings.cell_size;
  return cells.x * cells.y >= kManyCells || geometry.triangles.size() >= kManyTriangles;
}

// The library's own bytes stand for the revision of the bake, so nobody can forget to raise it.
std::optional<std::uint64_t> cache_key(const TriangleMesh& geometry, const BakeSettings& settings,
                                       std::span<const Marker> markers, const NavMesh* players) {
  Hasher hasher;
  if (players != nullptr) {
    hasher.mix(players->bytes());
  }
  try {
    hasher.mix(read_file(own_code_file(), kMaxMeshFileBytes));
  } catch (const Error&) {
    return std::nullopt;
  }
  mix_geometry(hasher, geometry);
  static_assert(std::is_trivially_copyable_v<BakeSettings>);
  hasher.mix(std::array{settings});
  for (const Marker& marker : markers) {
    if (marker.shapes_nav_mesh()) {
      const LinkStyle link = marker.kind == MarkerKind::link ? link_style(marker) : LinkStyle{};
      hasher.mix(name_of(marker.kind));
      hasher.mix(link.type);
      hasher.mix(std::array{*marker.at, marker.to.value_or(Vec3(0))});
      hasher.mix(std::array{marker.facing, marker.width.value_or(0), marker.height, link.speed});
      hasher.mix(std::array{marker.open, link.one_way});
    }
  }
  return hasher.hash;
}

void report_on_bake(std::string_view level_name, std::string_view news) {
  if (const auto& report = long_bake_aids().report) {
    report(fmt::format("baking {}: {}", net::plain_text(level_name), news));
  }
}

template <typename Bake>
std::vector<std::uint8_t> bake_reporting(std::string_view level_name, Bake bake) {
  constexpr int kReports = 20;
  std::mutex mutex;
  int done = 0;
  return bake([&](int tiles) {
    const std::scoped_lock lock(mutex);
    ++done;
    if (done == 1 || done * kReports / tiles != (done - 1) * kReports / tiles) {
      report_on_bake(level_name, fmt::format("{}%", done * 100 / tiles));
    }
  });
}

}  // namespace

LongBakeAids& long_bake_aids() {
  static LongBakeAids aids;
  return aids;
}

std::vector<std::uint8_t> bake_with_aids(std::string_view level_name, const TriangleMesh& geometry,
                                         const BakeSettings& settings,
                                         std::span<const Marker> markers, const NavMesh* players) {
  check_mesh(geometry);
  check_markers(markers);
  const auto bake = [&](const std::function<void(int tiles)>& tile_done) {
    return players == nullptr ? bake_nav_mesh(geometry, settings, markers, tile_done)
                              : bake_larger_size(geometry, settings, markers, *players, tile_done);
  };
  if (!is_long_bake(geometry, settings)) {
    return bake(nullptr);
  }
  const std::optional<BakeCache>& cache = long_bake_aids().cache;
  const auto key = cache ? cache_key(geometry, settings, markers, players) : std::nullopt;
  if (auto kept = key ? cache->find(*key) : std::nullopt) {
    report_on_bake(level_name, "found in the cache");
    return std::move(*kept);
  }
  std::vector<std::uint8_t> nav_mesh = bake_reporting(level_name, bake);
  if (key) {
    cache->keep(*key, nav_mesh);
  }
  return nav_mesh;
}

}  // namespace ghould
