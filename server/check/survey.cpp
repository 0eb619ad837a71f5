#include "server/check/survey.h"

#include <algorithm>
#include <map>
#include <utility>

#include "protocol/nav/convex.h"

namespace ghould {

void unite(Survey::Rooms& rooms, const Survey::Rooms& more) {
  rooms.resize(more.size());
  std::ranges::transform(rooms, more, rooms.begin(), std::bit_or<std::uint8_t>{});
}

Survey::Survey(std::shared_ptr<const Stage> stage)
    : stage_(std::move(stage)),
      doors_(nav()),
      reach_(nav(), doors_),
      router_(nav(), stage_->landmarks(), doors_.states()) {
  find_islands();
  find_players_rooms();
  find_packs();
  find_rooms_at_middles();
}

std::vector<const Site*> Survey::placed(MarkerKind kind) const {
  std::vector<const Site*> found;
  for (const Site& site : stage_->sites(kind)) {
    if (site.place && (found.empty() || found.back()->marker != site.marker)) {
      found.push_back(&site);
    }
  }
  return found;
}

void Survey::find_islands() {
  using enum MarkerKind;
  std::map<IslandId, int> markers{{nav().largest_island(), 0}};
  for (const MarkerKind kind : {player_spawn, monster, reinforcement, patrol, exit}) {
    for (const Site* site : placed(kind)) {
      markers[nav().island_of(*site->place)] += kind == player_spawn ? 2 : 1;
    }
  }
  // A table is no main floor, however much is on it.
  constexpr double kSmallestMainFloor = 10;
  main_island_ = std::ranges::max_element(markers, {}, [&](const auto& entry) {
                   const double area = nav().area(entry.first);
                   return std::pair(area < kSmallestMainFloor ? 0 : entry.second, area);
                 })->first;
  in_play_.insert(main_island_);
  for (const auto& [island, count] : markers) {
    if (count > 0) {
      in_play_.insert(island);
    }
  }
}

void Survey::find_players_rooms() {
  players_rooms_.resize(nav().room_count());
  const auto add = [&](const Place& start) {
    if (players_rooms_[nav().room_of(start)] == 0) {
      unite(players_rooms_, rooms_from(start, true));
    }
  };
  Random random(0);
  const auto spawns = stage_->sites(MarkerKind::player_spawn);
  for (const Site& spawn : spawns) {
    add(spawn.pick_place(nav(), random));
  }
  if (spawns.empty()) {
    add(Site{}.pick_place(nav(), random));
  }
}

void Survey::find_packs() {
  std::set<std::pair<const MonsterType*, RoomId>> seen;
  for (const MarkerKind kind : {MarkerKind::monster, MarkerKind::reinforcement}) {
    Random random(0);
    for (const Site& site : stage_->sites(kind)) {
      const Place start = site.pick_place(nav(), random);
      const RoomId room = nav().room_of(start);
      const auto holds_it = [&](const Pack& pack) {
        return pack.site->type == site.type && pack.rooms[room] != 0 &&
               reach_.connects({room, site.type->opens_doors}, nav().room_of(pack.start));
      };
      if (seen.emplace(site.type, room).second && std::ranges::none_of(packs_, holds_it)) {
        packs_.push_back({&site, start, rooms_from(start, site.type->opens_doors)});
      }
    }
  }
}

void Survey::find_rooms_at_middles() {
  for (SizeId size = 0; size < nav().size_count(); ++size) {
    std::vector<RoomId>& rooms = rooms_at_middles_.emplace_back(nav().polygons().size());
    for (PolygonId id = 0; id < rooms.size(); ++id) {
      if (nav().polygon(id).is_players_floor()) {
        rooms[id] = nav().room_of(nav().for_size(size, middle_of(id), {}));
      }
    }
  }
}

Place Survey::start_of(const Site& monster) const {
  Random random(0);
  return monster.pick_place(nav(), random);
}

bool Survey::connects(const Place& from, const Place& to, bool opens_doors) {
  const Place goal = nav().for_size(nav().size_of(from), to, doors_.states());
  return reach_.connects({nav().room_of(from), opens_doors}, nav().room_of(goal));
}

bool Survey::connects_both_ways(const Place& one, const Place& other, bool opens_doors) {
  return reach_.connects({nav().room_of(one), opens_doors}, nav().room_of(other)) &&
         reach_.connects({nav().room_of(other), opens_doors}, nav().room_of(one));
}

Survey::Rooms Survey::rooms_from(const Place& from, bool opens_doors) {
  Rooms rooms(nav().room_count());
  for (RoomId room = 0; room < rooms.size(); ++room) {
    rooms[room] = reach_.connects({nav().room_of(from), opens_doors}, room) ? 1 : 0;
  }
  return rooms;
}

bool Survey::covers(const Rooms& rooms, SizeId size, const Place& place) const {
  return rooms[nav().room_of(nav().for_size(size, place, {}))] != 0;
}

std::optional<Place> Survey::pinch_between(const Place& from, const Place& to) {
  constexpr float kStep = 0.2F;
  const Place start = nav().for_size(kPlayerSize, from, {});
  if (!connects(start, to, true)) {
    return std::nullopt;
  }
  const Rooms rooms = rooms_from(from, true);
  const std::vector<Vec3> corners = router_.corners(start, to);
  for (std::size_t leg = 1; leg < corners.size(); ++leg) {
    const float steps = std::ceil(glm::distance(corners[leg - 1], corners[leg]) / kStep);
    for (int step = 1; step <= static_cast<int>(steps); ++step) {
      const auto place =
          nav().locate(glm::mix(corners[leg - 1], corners[leg], static_cast<float>(step) / steps));
      if (place && !covers(rooms, nav().size_of(from), *place)) {
        return place;
      }
    }
  }
  return std::nullopt;
}

Place Survey::middle_of(PolygonId polygon) const {
  return nav().place_in(polygon, plan(nav().polygon(polygon).middle()));
}

std::vector<Survey::Region> Survey::regions(const std::function<bool(PolygonId)>& wanted) const {
  const auto area_of = [&](PolygonId id) { return Convex(nav().polygon(id)).area(); };
  std::vector<bool> seen(nav().polygons().size());
  std::vector<Region> found;
  Region region;
  const auto add = [&](PolygonId id) {
    if (!seen[id] && nav().polygon(id).is_players_floor() && wanted(id)) {
      region.polygons.push_back(id);
      region.area += area_of(id);
    }
    seen[id] = true;
  };
  for (PolygonId seed = 0; seed < seen.size(); ++seed) {
    add(seed);
    // NOLINTNEXTLINE(modernize-loop-convert): the region grows meanwhile
    for (std::size_t next = 0; next < region.polygons.size(); ++next) {
      const Polygon& polygon = nav().polygon(region.polygons[next]);
      for (LinkId link = polygon.first_link; link < polygon.end_link; ++link) {
        add(nav().link(link).to);
      }
    }
    if (!region.polygons.empty()) {
      std::ranges::stable_sort(region.polygons, std::greater{}, area_of);
      found.push_back(std::exchange(region, {}));
    }
  }
  return found;
}

}  // namespace ghould
