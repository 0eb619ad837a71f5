#include "server/world/router.h"

namespace ghould {
namespace {

// Arrivals at links; about 50 m of rooms in every direction.
constexpr std::size_t kSharedSearchCapacity = 768;
// Even within one polygon, a goal that moves this far may be nearer by another way.
constexpr float kBeaconDrift = 2;

}  // namespace

Router::Router(const NavMesh& mesh, const Landmarks& landmarks)
    : mesh_(mesh), landmarks_(landmarks), search_(mesh) {}

float Router::plan_route(const Place& from, const Place& goal, Corridor& corridor) {
  search_.aim(goal, from, landmarks_);
  const float length = search_.route_from(from, corridor).value();
  work_done_ += search_.size();
  return length;
}

std::vector<Vec3> Router::corners(const Place& from, const Place& goal) {
  std::vector<Vec3> points{from.position};
  Corridor corridor;
  Place here = from;
  while (true) {
    if (!corridor.leads_on(mesh_, here.polygon, goal.polygon)) {
      plan_route(here, goal, corridor);
    }
    here.polygon = corridor.cross_touching(mesh_, here.polygon, plan(here.position));
    const Corridor::Corner corner = corridor.next_corner(mesh_, plan(here.position), goal);
    if (corner.is_end) {
      points.push_back(goal.position);
      return points;
    }
    for (const LinkId link : corridor.links().first(corner.links_before)) {
      corridor.note_crossing(mesh_, link);
      here.polygon = mesh_.link(link).to;
    }
    here = mesh_.place_in(here.polygon, corner.point);
    points.push_back(here.position);
  }
}

void Router::move_beacon(BeaconId id, const Place& place, float radius) {
  while (beacons_.size() <= id) {
    beacons_.push_back({.version = 1});
    shared_.push_back({RouteSearch(mesh_, kSharedSearchCapacity), place});
  }
  Beacon& beacon = beacons_[id];
  beacon.place = place;
  beacon.radius = radius;
  Place& root = shared_[id].root;
  if (place.polygon != root.polygon ||
      glm::distance(place.position, root.position) > kBeaconDrift) {
    root = place;
    ++beacon.version;
  }
}

std::optional<float> Router::join_beacon(BeaconId id, const Place& from, Corridor& corridor) {
  SharedSearch& shared = shared_[id];
  if (shared.version != beacons_[id].version) {
    shared.version = beacons_[id].version;
    shared.search.spread_from(shared.root);
  }
  return shared.search.route_from(from, corridor);
}

}  // namespace ghould
