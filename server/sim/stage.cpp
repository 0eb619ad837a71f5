#include "server/sim/stage.h"

#include <algorithm>
#include <utility>

#include "protocol/error.h"
#include "server/sim/default_markers.h"
#include "server/support/spelling.h"

namespace ghould {
namespace {

const MonsterType& monster_type(const Rules& rules, const Marker& marker) {
  std::vector<std::string> names;
  for (const MonsterType& type : rules.monsters) {
    if (type.name == marker.type) {
      return type;
    }
    names.push_back(type.name);
  }
  throw Error("{}: unknown monster type '{}'; {}", marker.origin, marker.type,
              suggest(marker.type, names));
}

}  // namespace

Place floor_at(const NavMesh& nav, Vec3 point, std::string_view origin) {
  if (const auto place = nav.locate(point)) {
    return *place;
  }
  const Vec3 nearest = nav.nearest_on_island(nav.largest_island(), point).position;
  throw Error(
      "{}: there is no walkable floor near [{:g}, {:g}, {:g}]; the main floor comes nearest at "
      "[{:.1f}, {:.1f}, {:.1f}]",
      origin, point.x, point.y, point.z, nearest.x, nearest.y, nearest.z);
}

std::string numbered_name(const std::string& name, std::uint32_t index, std::uint32_t count) {
  return count == 1 ? name : fmt::format("{}_{}", name, index + 1);
}

Stage::Stage(Level level, Rules rules)
    : level_(std::move(level)),
      rules_(std::move(rules)),
      rays_(level_.geometry),
      landmarks_(nav()) {
  Tally unnamed;
  for (const Marker& marker :
       level_.markers.empty() ? default_markers(nav(), landmarks_) : level_.markers) {
    if (marker.kind == MarkerKind::player_spawn) {
      add_sites(marker, "spawn", unnamed, player_spawns_);
    } else if (marker.kind == MarkerKind::monster) {
      add_sites(marker, marker.type, unnamed, monsters_);
    } else if (marker.kind == MarkerKind::patrol) {
      add_sites(marker, "patrol", unnamed, patrol_points_);
    }
  }
  std::ranges::stable_sort(patrol_points_, {}, &Site::route);
}

void Stage::add_sites(const Marker& marker, const std::string& stem, Tally& unnamed,
                      std::vector<Site>& sites) {
  Site site{.facing = direction_from_degrees(marker.facing), .route = marker.route};
  if (marker.at) {
    site.place = floor_at(nav(), *marker.at, marker.origin);
  }
  if (marker.kind == MarkerKind::monster) {
    site.type = &monster_type(rules_, marker);
  }
  for (std::uint32_t index = 0; index < marker.count; ++index) {
    site.name = marker.name.empty() ? fmt::format("{}_{}", stem, ++unnamed[stem])
                                    : numbered_name(marker.name, index, marker.count);
    sites.push_back(site);
  }
}

}  // namespace ghould
