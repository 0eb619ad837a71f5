// The crowd's steps. crowd.cpp gives the orders and finds the routes.

#include <algorithm>

#include "protocol/nav/surface_walk.h"
#include "server/world/crowd.h"

namespace ghould {
namespace {

// The most that others can push an agent, in strides. On its way it is under 1, so the agent always
// gains ground and no doorway can jam. Round a player it is over 1, so that latecomers queue.
constexpr float kPushOnTheWay = 0.85F;
constexpr float kPushNearBeacon = 1.5F;

Vec2 at_most(Vec2 vector, float length) {
  return vector * (length / std::max(length, glm::length(vector)));
}

// Turns half of a push from ahead into a sidestep, so that agents pass and do not wrestle.
Vec2 with_sidestep(Vec2 push, Vec2 heading) {
  const Vec2 left{heading.y, -heading.x};
  const float against = std::max(0.0F, -glm::dot(push, heading));
  return push + left * std::copysign(against, glm::dot(push, left));
}

}  // namespace

void Crowd::push_apart() {
  for (AgentId id = 0; id < agents_.size(); ++id) {
    const Agent& agent = agents_[id];
    separation_.place(id, agent.place.position, agent.radius, agent.order != Order::hold);
  }
  for (BeaconId id = 0; id < beacon_count_; ++id) {
    const Router::Beacon& beacon = router_.beacon(id);
    separation_.place(agents_.size() + id, beacon.place.position, beacon.radius, false);
  }
  separation_.solve();
}

// The slow way to take a step: across polygons and along walls.
void Crowd::walk_to(AgentId id, Vec2 point) {
  Agent& agent = agents_[id];
  const Walk walk = slide(mesh_, agent.place.polygon, plan(agent.place.position), point);
  for (const LinkId link : walk.crossed()) {
    routes_[id].corridor.note_crossing(mesh_, link);
  }
  agent.facet = mesh_.facet_at(walk.polygon, walk.end);
  agent.place = {at_height(walk.end, mesh_.facet(agent.facet).height_at(walk.end)), walk.polygon};
  if (walk.met_wall || walk.link_count > 0 || walk.end == agent.corner) {
    steer(id);
  }
}

// How far the agent may advance in this tick. It is negative when a player has come too close.
inline float Crowd::room_ahead(const Agent& agent, float to_corner) const {
  if (!agent.goal_is_live) {
    return agent.stride;
  }
  const Router::Beacon& beacon = router_.beacon(agent.beacon);
  const float way_left = to_corner + glm::distance(agent.corner, plan(beacon.place.position));
  return std::clamp(way_left - agent.radius - beacon.radius, -agent.stride, agent.stride);
}

// Spends a stride that reaches a corner on the legs beyond it, so none is cut or overshot.
void Crowd::round_corners(AgentId id, float distance) {
  constexpr int kMostCorners = 8;
  Agent& agent = agents_[id];
  for (int corners = 0; corners < kMostCorners && agent.has_route; ++corners) {
    const Vec2 leg = agent.corner - plan(agent.place.position);
    const float length = glm::length(leg);
    face(id, leg);
    if (length > distance) {
      walk_to(id, plan(agent.place.position) + agent.facing * distance);
      return;
    }
    const Vec2 corner = agent.corner;
    const bool is_goal = agent.corner_is_goal;
    walk_to(id, corner);
    if (is_goal && plan(agent.place.position) == corner) {
      arrive(id);
      return;
    }
    distance -= length;
  }
}

void Crowd::arrive(AgentId id) {
  agents_[id].has_route = false;
  if (agents_[id].order == Order::travel) {
    hold(id);
    arrivals_.push_back(id);
  }
}

inline void Crowd::move(AgentId id) {
  Agent& agent = agents_[id];
  const Vec2 position = plan(agent.place.position);
  const bool closing_in = agent.goal_is_live && agent.corner_is_goal;
  if (closing_in) {
    agent.corner = plan(router_.beacon(agent.beacon).place.position);
  }
  const Vec2 leg = agent.corner - position;
  const float to_corner = glm::length(leg);
  const float advance = room_ahead(agent, to_corner);
  if (to_corner <= advance) {
    round_corners(id, advance);
    return;
  }

  const Vec2 push = separation_.push(id);
  if (agent.corner_is_goal && !closing_in && to_corner < agent.radius && push != Vec2(0)) {
    arrive(id);  // someone else is on the very spot
    return;
  }
  agent.facing = to_corner > 0 ? leg / to_corner : agent.facing;
  const Vec2 shove = closing_in
                         ? at_most(push, kPushNearBeacon * agent.stride)
                         : at_most(with_sidestep(push, agent.facing), kPushOnTheWay * agent.stride);
  const Vec2 next = position + at_most(agent.facing * advance + shove, agent.stride);

  const Facet& facet = mesh_.facet(agent.facet);
  if (facet.outline.contains(next)) {
    agent.place.position = at_height(next, facet.height_at(next));
  } else {
    walk_to(id, next);
  }
}

std::span<const AgentId> Crowd::step(Tick now) {
  arrivals_.clear();
  begin_routing(now);
  push_apart();
  for (AgentId id = 0; id < agents_.size(); ++id) {
    const Agent& agent = agents_[id];
    if (agent.stride == 0) {
      continue;
    }
    if (agent.order == Order::follow &&
        agent.beacon_version != router_.beacon(agent.beacon).version) {
      track_beacon(id);
    }
    if (agent.has_route || find_route(id)) {
      move(id);
    }
  }
  return arrivals_;
}

}  // namespace ghould
