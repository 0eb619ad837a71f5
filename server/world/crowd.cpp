// The crowd's orders and routes. crowd_motion.cpp takes the steps.

#include "server/world/crowd.h"

namespace ghould {
namespace {

// Links searched in a tick before agents start to take turns: roughly a millisecond.
constexpr std::uint64_t kRouteBudget = 16'000;
// Bodies move little between these, and each push holds until the next.
constexpr int kPushesInSecond = 15;

}  // namespace

Crowd::Crowd(const NavMesh& mesh, const Landmarks& landmarks, const Doors& doors, int tick_rate)
    : mesh_(mesh),
      doors_(doors.states()),
      tick_rate_(tick_rate),
      push_interval_(std::max(1, tick_rate / kPushesInSecond)),
      reach_(mesh, doors),
      router_(mesh, landmarks, doors_) {
  // Every agent names a beacon, so that a step can read one without first asking.
  router_.move_beacon(0, {}, 0);
  for (const Passage& passage : mesh.passages()) {
    longest_step_ = std::max(longest_step_, passage.speed / static_cast<float>(tick_rate));
  }
}

void Crowd::put(AgentId id, const Place& place, Vec2 facing, const Build& build) {
  if (id == agents_.size()) {
    agents_.emplace_back();
    routes_.emplace_back();
    for (auto* list : {&unrouted_, &movers_, &arrivals_}) {
      list->reserve(agents_.capacity());
    }
    slow_steps_.reserve(agents_.capacity());
    knocks_.reserve(agents_.capacity());
    separation_.resize(agents_.size() + beacon_count_);
    if (agents_.size() == Router::kCrowd) {
      router_.share_searches();
    }
  }
  const SizeId size = mesh_.size_nearest({build.radius, build.headroom});
  const Place spot = mesh_.settle(size, place, doors_);
  agents_[id] = {
      .facing = facing, .radius = build.radius, .opens_doors = build.opens_doors, .size = size};
  set_down(id, spot.polygon, plan(spot.position));
  gridded_agents_ = std::min(gridded_agents_, id);
}

void Crowd::give_order(AgentId id, Order order, float stride) {
  Agent& agent = agents_[id];
  agent.order = order;
  agent.has_route = agent.goal_is_live = agent.was_blocked = false;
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
  Agent& agent = agents_[id];
  if (agent.order != Order::follow || agent.beacon != sized(beacon, agent.size)) {
    give_order(id, Order::follow, stride);
    agent.beacon = sized(beacon, agent.size);
  }
  set_stride(id, stride);
}

void Crowd::dash(AgentId id, Vec2 point, float stride) {
  give_order(id, Order::dash, stride);
  agents_[id].corner = point;
  face(id, point - plan(agents_[id].place.position));
}

void Crowd::face(AgentId id, Vec2 direction) {
  if (const float length = glm::length(direction); length > 0) {
    agents_[id].facing = direction / length;
  }
}

void Crowd::lay_down(AgentId id) {
  hold(id);
  agents_[id].radius = 0;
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
  Agent& agent = agents_[id];
  agent.facet = mesh_.facet_at(polygon, point);
  agent.place = {at_height(point, mesh_.facet(agent.facet).height_at(point)), polygon};
  agent.room = mesh_.polygon(polygon).room;
}

void Crowd::stop_travel(AgentId id, bool blocked) {
  Agent& agent = agents_[id];
  agent.has_route = false;
  if (agent.order != Order::follow) {
    hold(id);
    agent.was_blocked = blocked;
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
  Agent& agent = agents_[id];
  const Route& route = routes_[id];
  const Router::Beacon& beacon = router_.beacon(agent.beacon);
  agent.beacon_version = beacon.version;
  agent.goal_is_live = false;
  if (!agent.has_route ||
      glm::distance(beacon.place.position, route.goal.position) >= route.slack) {
    agent.has_route = false;
    find_route(id);
  }
}

void Crowd::find_route(AgentId id) {
  // Followers within kNear always have an exact route. The others can spare a little.
  constexpr float kNear = 6;
  constexpr float kSlackShare = 0.25F;
  Agent& agent = agents_[id];
  Route& route = routes_[id];
  const bool follows = agent.order == Order::follow;
  route.goal = follows ? router_.beacon(agent.beacon).place : route.goal;
  if (!reach_.connects(agent.walker(), mesh_.room_of(route.goal))) {
    stop_travel(id, true);
    return;
  }
  std::optional<float> length;
  if (follows) {
    length = router_.join_beacon(agent.beacon, agent.place, agent.opens_doors, route.corridor);
  }
  agent.goal_is_live = length.has_value();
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
  steer(id);
}

// Finds the next corner. It is kept until the agent reaches it, meets a wall or changes polygon.
void Crowd::steer(AgentId id) {
  Agent& agent = agents_[id];
  Route& route = routes_[id];
  const Vec2 position = plan(agent.place.position);
  const Place& goal = goal_of(id);
  const PolygonId polygon =
      route.corridor.cross_touching(mesh_, agent.place.polygon, position, doors_);
  if (polygon != agent.place.polygon) {
    if (const Passage* passage = mesh_.passage_of({.polygon = polygon})) {
      agent.place.polygon = polygon;
      agent.room = mesh_.room_of(passage->end);
      agent.in_passage = true;
      agent.has_route = false;
      face(id, plan(passage->end.position) - position);
      return;
    }
    set_down(id, polygon, position);
  }
  agent.has_route = route.corridor.leads_on(mesh_, polygon, goal.polygon);
  if (!agent.has_route) {
    return;
  }
  const Corridor::Corner corner = route.corridor.next_corner(mesh_, position, goal);
  agent.corner = corner.point;
  agent.corner_is_goal = corner.is_end;
  // The corner may be the very edge of a shut door, which no step would then run into.
  if (const auto ahead = route.corridor.links(); !ahead.empty()) {
    const Link& next = mesh_.link(ahead.front());
    if (doors_.is_shut(next.door) && distance_squared_to_segment(next.left, next.right, position) <
                                         agent.stride * agent.stride) {
      meet_door(id, next.door);
    }
  }
}

}  // namespace ghould
