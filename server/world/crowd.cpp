// The crowd's orders and routes. crowd_motion.cpp takes the steps.

#include "server/world/crowd.h"

namespace ghould {
namespace {

// Links searched in a tick before agents start to take turns: roughly a millisecond.
constexpr std::uint64_t kRouteBudget = 16'000;
// Bodies move little between these, and each push holds until the next.
constexpr int kPushesInSecond = 10;

}  // namespace

Crowd::Crowd(const NavMesh& mesh, const Landmarks& landmarks, const Doors& doors, int tick_rate)
    : mesh_(mesh),
      doors_(doors.states()),
      tick_rate_(tick_rate),
      push_interval_(std::max(1, tick_rate / kPushesInSecond)),
      reach_(mesh, doors),
      router_(mesh, landmarks, doors_) {
  for (const Passage& passage : mesh.passages()) {
    longest_step_ = std::max(longest_step_, passage.speed / static_cast<float>(tick_rate));
  }
}

void Crowd::put(AgentId id, const Place& place, Vec2 facing, const Build& build) {
  if (id == agents_.size()) {
    agents_.emplace_back();
    routes_.emplace_back();
    squads_.resize(id / Squad::kSize + 1);
    arrivals_.reserve(agents_.capacity());
    knocks_.reserve(agents_.capacity());
    separation_.resize(agents_.size() + beacon_count_);
    if (agents_.size() == Router::kCrowd) {
      router_.share_searches();
    }
  }
  const SizeId size = mesh_.size_nearest({build.radius, build.headroom});
  const Place spot = mesh_.settle(size, place, doors_);
  agents_[id] = {.opens_doors = build.opens_doors, .size = size};
  const auto [squad, slot] = locate(id);
  squad.facing.set(slot, facing);
  squad.radius[slot] = build.radius;
  squad.course[slot] = {};
  squad.push.set(slot, {});
  hold(id);
  set_down(id, spot.polygon, plan(spot.position));
  gridded_agents_ = std::min(gridded_agents_, id);
}

void Crowd::give_order(AgentId id, Order order, float stride) {
  agents_[id].order = order;
  agents_[id].was_blocked = false;
  const auto [squad, slot] = locate(id);
  squad.course[slot].has_route = squad.course[slot].goal_is_live = false;
  squad.beacon[slot] = kNoBeacon;
  squad.beacon_version[slot] = 0;
  set_stride(id, stride);
}

void Crowd::hold(AgentId id) {
  give_order(id, Order::hold, 0);
}

void Crowd::travel(AgentId id, const Place& goal, float stride) {
  give_order(id, Order::travel, stride);
  routes_[id].goal = fitted(id, goal);
}

void Crowd::follow(AgentId id, BeaconId beacon, float stride) {
  const auto [squad, slot] = locate(id);
  if (const BeaconId own = sized(beacon, agents_[id].size); squad.beacon[slot] != own) {
    give_order(id, Order::follow, stride);
    squad.beacon[slot] = own;
  }
  set_stride(id, stride);
}

void Crowd::dash(AgentId id, Vec2 point, float stride) {
  give_order(id, Order::dash, stride);
  const auto [squad, slot] = locate(id);
  squad.corner.set(slot, point);
  face(id, point - squad.point[slot]);
}

void Crowd::face(AgentId id, Vec2 direction) {
  if (const float length = glm::length(direction); length > 0) {
    const auto [squad, slot] = locate(id);
    squad.facing.set(slot, direction / length);
  }
}

void Crowd::lay_down(AgentId id) {
  hold(id);
  const auto [squad, slot] = locate(id);
  squad.radius[slot] = 0;
}

void Crowd::move_beacon(BeaconId id, const Place& place, float radius) {
  for (SizeId size = 0; size < mesh_.size_count(); ++size) {
    // A large follower that a wall holds off has that much less distance to keep.
    const Place near = mesh_.for_size(size, place, doors_);
    router_.move_beacon(sized(id, size), near,
                        radius - glm::length(plan(near.position - place.position)));
  }
  if (id >= beacon_count_) {
    beacon_count_ = id + 1;
    separation_.resize(agents_.size() + beacon_count_);
  }
}

void Crowd::set_down(AgentId id, PolygonId polygon, Vec2 point) {
  Standing& agent = agents_[id];
  agent.polygon = polygon;
  agent.facet = mesh_.facet_at(polygon, point);
  agent.room = mesh_.polygon(polygon).room;
  const auto [squad, slot] = locate(id);
  squad.stand(slot, mesh_.facet(agent.facet), point);
}

void Crowd::stop_travel(AgentId id, bool blocked) {
  course_of(id).has_route = false;
  if (agents_[id].order != Order::follow) {
    hold(id);
    agents_[id].was_blocked = blocked;
    arrivals_.push_back(id);
  }
}

// The door was open when the route was planned, unless the agent means to open it.
void Crowd::meet_door(AgentId id, DoorId door) {
  constexpr std::size_t kLinksAhead = 4;
  const auto ahead = routes_[id].corridor.links();
  const bool on_route =
      std::ranges::any_of(ahead.first(std::min(ahead.size(), kLinksAhead)),
                          [&](LinkId link) { return mesh_.link(link).door == door; });
  if (on_route && agents_[id].opens_doors) {
    knocks_.push_back({id, door});
  } else if (on_route) {
    stop_travel(id, true);
  }
}

void Crowd::begin_routing(Tick now) {
  now_ = now;
  work_limit_ = router_.work_done() + kRouteBudget;
}

// For an agent that has no route, or whose beacon has a new version.
void Crowd::update_route(AgentId id) {
  const auto [squad, slot] = locate(id);
  Course& course = squad.course[slot];
  const Route& route = routes_[id];
  const Router::Beacon& beacon = router_.beacon(squad.beacon[slot]);
  squad.beacon_version[slot] = beacon.version;
  course.goal_is_live = false;
  if (!course.has_route ||
      glm::distance(beacon.place.position, route.goal.position) >= route.slack) {
    course.has_route = false;
    find_route(id, squad.beacon[slot]);
  }
}

void Crowd::find_route(AgentId id, BeaconId beacon) {
  // Followers within kNear always have an exact route. The others can spare a little.
  constexpr float kNear = 6;
  constexpr float kSlackShare = 0.25F;
  const Agent agent = (*this)[id];
  Route& route = routes_[id];
  const bool follows = beacon != kNoBeacon;
  route.goal = follows ? router_.beacon(beacon).place : route.goal;
  if (!reach_.connects(agent.walker(), mesh_.room_of(route.goal))) {
    stop_travel(id, true);
    return;
  }
  std::optional<float> length;
  if (follows) {
    length = router_.join_beacon(beacon, agent.place, agent.opens_doors, route.corridor);
  }
  course_of(id).goal_is_live = length.has_value();
  if (!length) {
    const bool own_turn = (now_ + id) % (kLongestRouteWait + 1) == 0;
    if (router_.work_done() >= work_limit_ && !own_turn) {
      return;
    }
    length = router_.plan_route(agent.place, route.goal, agent.opens_doors, route.corridor);
  }
  if (!length) {
    stop_travel(id, true);
    return;
  }
  route.slack = (*length - kNear) * kSlackShare;
  find_corner(id);
}

// It is kept until the agent reaches it, meets a wall or changes polygon.
void Crowd::find_corner(AgentId id) {
  Standing& agent = agents_[id];
  const auto [squad, slot] = locate(id);
  Course& course = squad.course[slot];
  Corridor& corridor = routes_[id].corridor;
  const Vec2 position = squad.point[slot];
  const Place& goal = goal_of(id);
  const PolygonId polygon = corridor.cross_touching(mesh_, agent.polygon, position, doors_);
  if (polygon != agent.polygon) {
    if (const Passage* passage = mesh_.passage_of({.polygon = polygon})) {
      agent.polygon = polygon;
      agent.room = mesh_.room_of(passage->end);
      course.in_passage = true;
      course.has_route = false;
      face(id, plan(passage->end.position) - position);
      return;
    }
    set_down(id, polygon, position);
  }
  course.has_route = corridor.leads_on(mesh_, polygon, goal.polygon);
  if (!course.has_route) {
    return;
  }
  const Corridor::Corner corner = corridor.next_corner(mesh_, position, goal);
  squad.corner.set(slot, corner.point);
  course.corner_is_goal = corner.is_end;
  // The corner may be the very edge of a shut door, which no step would then run into.
  if (const auto ahead = corridor.links(); !ahead.empty()) {
    const Link& next = mesh_.link(ahead.front());
    if (doors_.is_shut(next.door) && distance_squared_to_segment(next.left, next.right, position) <
                                         squad.stride[slot] * squad.stride[slot]) {
      meet_door(id, next.door);
    }
  }
}

}  // namespace ghould
