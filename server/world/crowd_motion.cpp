// The crowd's steps. crowd.cpp gives the orders and finds the routes.

#include <algorithm>

#include "protocol/movement.h"
#include "protocol/nav/surface_walk.h"
#include "server/world/crowd.h"

namespace ghould {

void Crowd::push_apart() {
  for (AgentId id = 0; id < agents_.size(); ++id) {
    const Agent& agent = agents_[id];
    separation_.place(
        id, {agent.place.position, agent.radius, agent.facing * (agent.stride > 0 ? 1.0F : 0.0F)});
  }
  for (BeaconId id = 0; id < beacon_count_; ++id) {
    const Router::Beacon& beacon = router_.beacon(sized(id, kPlayerSize));
    separation_.place(agents_.size() + id, {beacon.place.position, beacon.radius, {}, true});
  }
  separation_.solve();
  gridded_agents_ = static_cast<AgentId>(agents_.size());
}

// The slow way to take a step: across polygons and along walls.
void Crowd::walk_to(AgentId id, Vec2 point) {
  Agent& agent = agents_[id];
  const Vec2 from = plan(agent.place.position);
  Walk walk = slide(mesh_, agent.place.polygon, from, point, doors_);
  const DoorId door = walk.door;
  // A wall can turn a push from the side into a step backwards, and hold the agent there for good.
  if (const float gain = glm::dot(point - from, agent.facing);
      walk.met_wall && gain > 0 && glm::dot(walk.end - from, agent.facing) < gain / 2) {
    walk = slide(mesh_, agent.place.polygon, from, from + agent.facing * gain, doors_);
  }
  for (const LinkId link : walk.crossed()) {
    routes_[id].corridor.note_crossing(mesh_, link);
  }
  set_down(id, walk.polygon, walk.end);
  // In a press an agent rubs along a wall on every tick, and seldom loses sight of its corner by
  // it.
  constexpr Tick kWallPatience = 4;
  if (walk.link_count > 0 || walk.end == agent.corner ||
      (walk.met_wall && (now_ + id) % kWallPatience == 0)) {
    steer(id);
  }
  if (door != kNoDoor && agent.has_route) {
    meet_door(id, door);
  }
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
    if (is_goal && agent.has_route && plan(agent.place.position) == corner) {
      stop_travel(id, false);
      return;
    }
    distance -= length;
  }
}

// The step of an agent that does not steer: along a passage, or in a dash.
void Crowd::carry(AgentId id) {
  Agent& agent = agents_[id];
  if (agent.in_passage) {
    agent.place = along_passage(mesh_, agent.place, tick_rate_);
    agent.in_passage = mesh_.passage_of(agent.place) != nullptr;
    if (!agent.in_passage) {
      set_down(id, agent.place.polygon, plan(agent.place.position));
    }
    return;
  }
  const Vec2 from = plan(agent.place.position);
  const float distance = glm::distance(from, agent.corner);
  const bool ends = distance <= agent.stride;
  const Vec2 to = ends ? agent.corner : from + (agent.corner - from) * (agent.stride / distance);
  const Walk walk = walk_straight(mesh_, agent.place.polygon, from, to, doors_);
  set_down(id, walk.polygon, walk.end);
  if (ends || walk.met_wall) {
    stop_travel(id, walk.met_wall);
  }
}

// Lists the agents that have somewhere to go, and finds routes for those that need one.
void Crowd::find_movers() {
  movers_.resize(agents_.size());
  unrouted_.clear();
  std::size_t count = 0;
  for (AgentId id = 0; id < agents_.size(); ++id) {
    const Agent& agent = agents_[id];
    // `&` and `|` spare branches that would be taken at random.
    const bool moves = agent.stride > 0;
    const bool outdated = (agent.order == Order::follow) &
                          (agent.beacon_version != router_.beacon(agent.beacon).version);
    if (agent.in_passage | (moves & (outdated | !agent.has_route))) {
      prefetch_route(id);
      unrouted_.push_back(id);
    } else {
      movers_[count] = id;
      count += moves ? 1 : 0;
    }
  }
  for (const AgentId id : unrouted_) {
    if (agents_[id].in_passage || agents_[id].order == Order::dash) {
      carry(id);
    } else {
      update_route(id);
    }
    movers_[count] = id;
    count += agents_[id].has_route ? 1 : 0;
  }
  movers_.resize(count);
}

inline void Crowd::prepare_step(AgentId id, SteeringBatch& batch, std::size_t slot) {
  constexpr std::array kNoKeepDistance{-1e9F, 0.0F};
  Agent& agent = agents_[id];
  const Router::Beacon& beacon = router_.beacon(agent.beacon);
  const bool closing_in = agent.goal_is_live & agent.corner_is_goal;
  const std::array corners{agent.corner, plan(beacon.place.position)};
  agent.corner = corners[closing_in];
  batch.to_corner.set(slot, agent.corner - plan(agent.place.position));
  batch.corner_to_beacon.set(slot, plan(beacon.place.position) - agent.corner);
  batch.keep_distance[slot] = agent.radius + beacon.radius + kNoKeepDistance[agent.goal_is_live];
  batch.stride[slot] = agent.stride;
  batch.push.set(slot, separation_.push(id));
  batch.closing_in[slot] = closing_in;
}

inline void Crowd::take_step(AgentId id, const SteeringBatch& batch, std::size_t slot) {
  Agent& agent = agents_[id];
  const float to_corner = batch.corner_distance[slot];
  if (to_corner <= std::max(agent.radius, batch.advance[slot])) {
    if (to_corner <= batch.advance[slot]) {
      round_corners(id, batch.advance[slot]);
      return;
    }
    if (agent.corner_is_goal && !agent.goal_is_live && batch.push[slot] != Vec2(0)) {
      stop_travel(id, false);  // someone else is on the very spot
      return;
    }
    if (to_corner == 0) {
      // On the very spot of a player, as after a dash, no way is away. It backs off as it came.
      if (batch.closing_in[slot] != 0) {
        walk_to(id, plan(agent.place.position) + agent.facing * batch.advance[slot]);
      }
      return;
    }
  }
  agent.facing = batch.heading[slot];
  const Vec2 next = plan(agent.place.position) + batch.step[slot];
  const Facet& facet = mesh_.facet(agent.facet);
  if (facet.outline.contains(next)) {
    agent.place.position = at_height(next, facet.height_at(next));
  } else {
    // Put off, so that its route can be on its way from memory meanwhile.
    prefetch_route(id);
    slow_steps_.emplace_back(id, next);
  }
}

void Crowd::step(Tick now) {
  arrivals_.clear();
  knocks_.clear();
  slow_steps_.clear();
  begin_routing(now);
  find_movers();
  if (now % push_interval_ == 0) {
    push_apart();
  }
  SteeringBatch batch;
  for (std::span<const AgentId> rest = movers_; !rest.empty(); rest = rest.subspan(batch.count)) {
    batch.count = std::min(rest.size(), SteeringBatch::kCapacity);
    for (std::size_t slot = 0; slot < batch.count; ++slot) {
      prepare_step(rest[slot], batch, slot);
    }
    batch.solve();
    for (std::size_t slot = 0; slot < batch.count; ++slot) {
      take_step(rest[slot], batch, slot);
    }
  }
  for (const auto& [id, point] : slow_steps_) {
    walk_to(id, point);
  }
}

}  // namespace ghould
