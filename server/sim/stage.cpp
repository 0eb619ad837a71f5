#include "server/sim/stage.h"

#include <algorithm>
#include <utility>

#include "protocol/error.h"
#include "server/level/blame.h"
#include "server/level/body_sizes.h"
#include "server/sim/default_markers.h"
#include "server/support/spelling.h"

namespace ghould {
namespace {

const MonsterType& monster_type(const Rules& rules, const Marker& marker) {
  return monster_type_named(
      rules, marker.type.empty() ? rules.headquarters.reinforcement_type : marker.type,
      marker.origin);
}

}  // namespace

const MonsterType& monster_type_named(const Rules& rules, std::string_view name,
                                      std::string_view origin) {
  std::vector<std::string> names;
  for (const MonsterType& type : rules.monsters) {
    if (type.name == name) {
      return type;
    }
    names.push_back(type.name);
  }
  throw Error("{}: unknown monster type '{}'; {}", origin, name, suggest(name, names));
}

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

Site site_of(const Marker& marker, const NavMesh& nav, const Rules& rules) {
  Site site{.marker = &marker, .facing = direction_from_degrees(marker.facing)};
  if (marker.at) {
    // A camera may hang anywhere.
    site.place = marker.kind == MarkerKind::camera ? nav.locate(*marker.at)
                                                   : floor_at(nav, *marker.at, marker.origin);
  }
  if (marker.kind == MarkerKind::monster || marker.kind == MarkerKind::reinforcement) {
    site.type = &monster_type(rules, marker);
  }
  if (marker.kind == MarkerKind::reinforcement && !site.type->is_staff) {
    throw Error("{}: a {} cannot be a reinforcement, because its type lacks `staff = true`",
                marker.origin, site.type->name);
  }
  return site;
}

void add_body_size(Level& level, const Rules& rules, const Marker& marker) {
  if (marker.kind == MarkerKind::monster || marker.kind == MarkerKind::reinforcement) {
    const MonsterType& type = monster_type(rules, marker);
    blaming(fmt::format("{}: the type '{}'", marker.origin, type.name),
            [&] { add_body_size(level, type.size()); });
  }
}

void add_body_sizes(Level& level, const Rules& rules) {
  for (const Marker& marker :
       level.markers.empty() ? std::vector{default_monster()} : level.markers) {
    add_body_size(level, rules, marker);
  }
}

std::string numbered_name(const std::string& name, std::uint32_t index, std::uint32_t count) {
  return count == 1 ? name : fmt::format("{}_{}", name, index + 1);
}

Stage::Stage(Level level, Rules rules)
    : level_(std::move(level)),
      rules_(std::move(rules)),
      rays_(level_.geometry, nav().doors()),
      landmarks_(nav()) {
  if (level_.markers.empty()) {
    default_markers_ = default_markers(nav(), landmarks_, rays_);
  }
  Tally unnamed;
  for (const Marker& marker : level_.markers.empty() ? default_markers_ : level_.markers) {
    add_sites(marker, unnamed);
  }
  join_routes();
  if (const std::size_t monsters = sites(MarkerKind::monster).size();
      monsters >= Router::kCrowd && Signposts::would_repay(nav(), monsters)) {
    signposts_.emplace(nav());
  }
}

void Stage::add_sites(const Marker& marker, Tally& unnamed) {
  Site site = site_of(marker, nav(), rules_);
  const std::string stem = marker.kind == MarkerKind::monster ? marker.type : name_of(marker.kind);
  for (std::uint32_t index = 0; index < marker.count; ++index) {
    site.name = marker.name.empty() ? fmt::format("{}_{}", stem, ++unnamed[stem])
                                    : numbered_name(marker.name, index, marker.count);
    sites_[marker.kind].push_back(site);
  }
}

void Stage::join_routes() {
  // Each monster keeps a weight for each point of its route.
  constexpr std::uint64_t kMostWeights = 100'000'000;
  std::vector<Site>& points = sites_[MarkerKind::patrol];
  std::ranges::stable_sort(points, {},
                           [](const Site& site) { return std::string_view(site.marker->route); });
  std::map<std::string_view, PatrolRoute> routes;
  for (std::uint32_t point = 0; point < points.size(); ++point) {
    ++routes.try_emplace(points[point].marker->route, PatrolRoute{point}).first->second.count;
  }
  unnamed_route_ = routes[""];
  std::uint64_t weights = 0;
  for (Site& monster : sites_[MarkerKind::monster]) {
    monster.route = routes[monster.marker->route];
    if ((weights += monster.route.count) > kMostWeights) {
      throw Error(
          "{}: monsters times the points of their routes may come to at most {}; give them shorter "
          "routes",
          monster.marker->origin, kMostWeights);
    }
  }
}

}  // namespace ghould
