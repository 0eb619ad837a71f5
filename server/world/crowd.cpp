// The crowd's orders and routes. crowd_motion.cpp takes the steps.

#include "server/world/crowd.h"

namespace ghould {
namespace {

// Links searched in a tick before agents start to take turns: roughly a millisecond.
constexpr std::uint64_t kRouteBudget = 16'000;

}  // namespace

Crowd::Crowd(const NavMesh& mesh, const Landmarks& landmarks)
    : mesh_(mesh), router_(mesh, landmarks) {
  // Every agent names a beacon, so that a step can read one without first asking.
  router_.move_beacon(0, {}, 0);
}

AgentId Crowd::add(const Place& place, Vec2 facing, float radius) {
  agents_.push_back({.place = place,
                     .facing = facing,
                     .facet = mesh_.facet_at(place.polygon, plan(place.position)),
                     .island = mesh_.island_of(place),
                     .radius = radius});
  routes_.emplace_back();
  unrouted_.reserve(agents_.capacity());
  slow_steps_.reserve(agents_.capacity());
  arrivals_.reserve(agents_.capacity());
  separation_.resize(agents_.size() + beacon_count_);
  return static_cast<AgentId>(agents_.size() - 1);
}

void Crowd::hold(AgentId id) {
  agents_[id].order = Order::hold;
  agents_[id].stride = 0;
}

void Crowd::travel(AgentId id, const Place& goal, float stride) {
  Agent& agent = agents_[id];
  agent.order = Order::travel;
  agent.stride = stride;
  agent.has_route = false;
  agent.goal_is_live = false;
  routes_[id].goal = goal;
}

void Crowd::follow(AgentId id, BeaconId beacon, float stride) {
  Agent& agent = agents_[id];
  agent.has_route = agent.has_route && agent.order == Order::follow && agent.beacon == beacon;
  agent.order = Order::follow;
  agent.beacon = beacon;
  agent.stride = stride;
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
  router_.move_beacon(id, place, radius);
  if (id >= beacon_count_) {
    beacon_count_ = id + 1;
    separation_.resize(agents_.size() + beacon_count_);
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
  std::optional<float> length;
  if (agent.order == Order::follow) {
    const Router::Beacon& beacon = router_.beacon(agent.beacon);
    if (mesh_.island_of(beacon.place) != agent.island) {
      return;
    }
    route.goal = beacon.place;
    length = router_.join_beacon(agent.beacon, agent.place, route.corridor);
  }
  agent.goal_is_live = length.has_value();
  if (!length) {
    const bool own_turn = (now_ + id) % (kLongestRouteWait + 1) == 0;
    if (router_.work_done() >= work_limit_ && !own_turn) {
      return;
    }
    length = router_.plan_route(agent.place, route.goal, route.corridor);
  }
  route.slack = (*length - kNear) * kSlackShare;
  agent.has_route = true;
  steer(id);
}

// Finds the next corner. It is kept until the agent reaches it, meets a wall or changes polygon.
void Crowd::steer(AgentId id) {
  Agent& agent = agents_[id];
  Route& route = routes_[id];
  const Vec2 position = plan(agent.place.position);
  const Place& goal = agent.goal_is_live ? router_.beacon(agent.beacon).place : route.goal;
  agent.place.polygon = route.corridor.cross_touching(mesh_, agent.place.polygon, position);
  agent.facet = mesh_.facet_at(agent.place.polygon, position);
  agent.has_route = route.corridor.leads_on(mesh_, agent.place.polygon, goal.polygon);
  if (agent.has_route) {
    const Corridor::Corner corner = route.corridor.next_corner(mesh_, position, goal);
    agent.corner = corner.point;
    agent.corner_is_goal = corner.is_end;
  }
}

}  // namespace ghould
