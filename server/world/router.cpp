#include "server/world/router.h"

#include <utility>

namespace ghould {
namespace {

// Arrivals at links; about 50 m of rooms in every direction.
constexpr std::size_t kSharedSearchCapacity = 768;
// Even within one polygon, a goal that moves this far may be nearer by another way.
constexpr float kBeaconDrift = 2;
// Metres. On a shorter route a hub's detour would show, and a search is cheap.
constexpr float kLongRoute = 40;
// Following signs takes about as long as this many arrivals.
constexpr std::uint64_t kWorkOfSigns = 24;

}  // namespace

Router::Router(const NavMesh& mesh, const Landmarks& landmarks, const DoorStates& doors)
    : mesh_(mesh), landmarks_(landmarks), doors_(doors), beacons_(1), followed_(1) {}

void Router::use(const Signposts& signposts) {
  signposts_ = &signposts;
  signed_way_.reserve(mesh_.polygons().size());
}

std::optional<float> Router::follow_signs(const Place& from, const Place& goal, bool opens_doors,
                                          Corridor& corridor) {
  const auto is_barred = [&](LinkId id) {
    return mesh_.link(id).forbidden || (!opens_doors && doors_.is_shut(mesh_.link(id).door));
  };
  const auto length = signposts_->way(from, goal, kLongRoute, signed_way_);
  if (!length || std::ranges::any_of(signed_way_, is_barred)) {
    return std::nullopt;
  }
  corridor.clear();
  for (auto link = signed_way_.begin(); link != signed_way_.end() && corridor.has_room(); ++link) {
    corridor.append(*link);
  }
  work_done_ += kWorkOfSigns;
  return length;
}

std::optional<float> Router::plan_route(const Place& from, const Place& goal, bool opens_doors,
                                        Corridor& corridor) {
  if (signposts_ != nullptr) {
    if (const auto length = follow_signs(from, goal, opens_doors, corridor)) {
      return length;
    }
  }
  RouteSearch& search = RouteSearch::scratch(mesh_);
  search.aim(goal, from, landmarks_, Ways::for_walker(doors_, opens_doors));
  const auto length = search.route_from(from, corridor);
  work_done_ += search.size();
  return length;
}

std::vector<Vec3> Router::corners(const Place& from, const Place& goal, bool opens_doors) {
  std::vector<Vec3> points{from.position};
  Corridor corridor;
  Place here = from;
  while (corridor.leads_on(mesh_, here.polygon, goal.polygon) ||
         plan_route(here, goal, opens_doors, corridor)) {
    here.polygon = corridor.cross_touching(mesh_, here.polygon, plan(here.position), {});
    if (const Passage* passage = mesh_.passage_of(here)) {
      here = passage->end;
      corridor.note_crossing(mesh_, corridor.links().front());
      points.push_back(here.position);
      continue;
    }
    const Corridor::Corner corner = corridor.next_corner(mesh_, plan(here.position), goal);
    if (corner.is_end) {
      points.push_back(goal.position);
      break;
    }
    for (const LinkId link : corridor.links().first(corner.links_before - 1)) {
      corridor.note_crossing(mesh_, link);
      here.polygon = mesh_.link(link).to;
    }
    here = mesh_.place_in(here.polygon, corner.point);
    points.push_back(here.position);
  }
  return points;
}

void Router::share_searches() {
  shares_searches_ = true;
  for (Followed& followed : std::span(followed_).subspan(kNoBeacon + 1)) {
    add_searches(followed);
  }
}

void Router::add_searches(Followed& followed) const {
  while (shares_searches_ && followed.searches.size() < (mesh_.doors().empty() ? 1 : 2)) {
    followed.searches.push_back({RouteSearch(mesh_, kSharedSearchCapacity)});
  }
}

void Router::move_beacon(BeaconId id, const Place& place, float radius) {
  while (beacons_.size() <= id) {
    beacons_.emplace_back();
    add_searches(followed_.emplace_back(Followed{place}));
  }
  Beacon& beacon = beacons_[id];
  beacon.place = place;
  beacon.room = mesh_.room_of(place);
  beacon.radius = radius;
  Followed& followed = followed_[id];
  if (place.polygon != followed.root.polygon ||
      glm::distance(place.position, followed.root.position) > kBeaconDrift) {
    followed.root = place;
    ++beacon.version;
    for (SharedSearch& shared : followed.searches) {
      shared.is_current = false;
    }
  }
}

std::optional<float> Router::join_beacon(BeaconId id, const Place& from, bool opens_doors,
                                         Corridor& corridor) {
  Followed& followed = followed_[id];
  if (!shares_searches_) {
    return plan_route(from, followed.root, opens_doors, corridor);
  }
  SharedSearch& shared = opens_doors ? followed.searches.front() : followed.searches.back();
  if (!std::exchange(shared.is_current, true)) {
    shared.search.spread_from(followed.root, Ways::for_walker(doors_, opens_doors));
  }
  return shared.search.route_from(from, corridor);
}

// Those near the door look for a better route at once. The rest keep theirs until it fails.
void Router::note_door_moved(DoorId door) {
  constexpr float kNearby = 20;
  for (std::size_t id = kNoBeacon + 1; id < beacons_.size(); ++id) {
    if (shares_searches_) {
      followed_[id].searches.back().is_current = false;
    }
    if (glm::distance(beacons_[id].place.position, mesh_.doors()[door].centre) < kNearby) {
      ++beacons_[id].version;
    }
  }
}

}  // namespace ghould
