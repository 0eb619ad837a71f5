// The crowd's steps. crowd.cpp gives the orders and finds the routes.

#include <algorithm>
#include <bit>

#include "protocol/movement.h"
#include "protocol/nav/surface_walk.h"
#include "server/world/crowd.h"

namespace ghould {

void Crowd::push_apart() {
  for (AgentId id = 0; id < agents_.size(); ++id) {
    const Agent agent = (*this)[id];
    const Vec2 heading = agent.facing * static_cast<float>(agent.stride > 0);
    separation_.place_monster(id, agent.place.position, agent.radius, heading);
  }
  for (BeaconId id = 0; id < beacon_count_; ++id) {
    const Router::Beacon& beacon = router_.beacon(sized(id, kPlayerSize));
    separation_.place_player(agents_.size() + id, beacon.place.position, beacon.radius);
  }
  separation_.solve();
  gridded_agents_ = static_cast<AgentId>(agents_.size());
  const float share_for_a_tick = 1 / static_cast<float>(push_interval_);
  for (AgentId id = 0; id < agents_.size(); ++id) {
    const auto [squad, slot] = locate(id);
    squad.push.set(slot, separation_.push(id) * share_for_a_tick);
  }
}

// In a press an agent rubs along a wall on every tick, and seldom loses its corner by it.
bool Crowd::checks_corners(std::size_t squad) const {
  constexpr Tick kWallPatience = 4;
  return (now_ + squad) % kWallPatience == 0;
}

// The slow way to take a step: across polygons and along walls.
void Crowd::walk_to(AgentId id, Vec2 point) {
  const Agent agent = (*this)[id];
  const Vec2 from = plan(agent.place.position);
  Walk walk = slide(mesh_, agent.polygon, from, point, doors_);
  const DoorId door = walk.door;
  if (const float gain = glm::dot(point - from, agent.facing);
      walk.met_wall && loses_ground(gain, glm::dot(walk.end - from, agent.facing)) != 0) {
    walk = slide(mesh_, agent.polygon, from, from + agent.facing * gain, doors_);
  }
  for (const LinkId link : walk.crossed()) {
    routes_[id].corridor.note_crossing(mesh_, link);
  }
  set_down(id, walk.polygon, walk.end);
  if (walk.link_count > 0 || walk.end == agent.corner ||
      (walk.met_wall && checks_corners(id / Squad::kSize))) {
    find_corner(id);
  }
  if (door != kNoDoor && course_of(id).has_route) {
    meet_door(id, door);
  }
}

// Spends a stride that reaches a corner on the legs beyond it, so none is cut or overshot.
void Crowd::round_corners(AgentId id, float distance) {
  constexpr int kMostCorners = 8;
  const auto [squad, slot] = locate(id);
  const Course& course = squad.course[slot];
  for (int corners = 0; corners < kMostCorners && course.has_route; ++corners) {
    const Vec2 corner = squad.corner[slot];
    const Vec2 leg = corner - squad.point[slot];
    const float length = glm::length(leg);
    face(id, leg);
    if (length > distance) {
      walk_to(id, squad.point[slot] + squad.facing[slot] * distance);
      return;
    }
    const bool is_goal = course.corner_is_goal;
    walk_to(id, corner);
    if (is_goal && course.has_route && squad.point[slot] == corner) {
      stop_travel(id, false);
      return;
    }
    distance -= length;
  }
}

// The step of an agent that does not steer: along a passage, or in a dash.
void Crowd::carry(AgentId id) {
  const Agent agent = (*this)[id];
  if (agent.in_passage) {
    const Place place = along_passage(mesh_, agent.place, tick_rate_);
    const auto [squad, slot] = locate(id);
    squad.point.set(slot, plan(place.position));
    squad.height[slot] = place.position.y;
    squad.course[slot].in_passage = mesh_.passage_of(place) != nullptr;
    if (!squad.course[slot].in_passage) {
      set_down(id, place.polygon, plan(place.position));
    }
    return;
  }
  const Vec2 from = plan(agent.place.position);
  const float distance = glm::distance(from, agent.corner);
  const bool ends = distance <= agent.stride;
  const Vec2 to = ends ? agent.corner : from + (agent.corner - from) * (agent.stride / distance);
  const Walk walk = walk_straight(mesh_, agent.polygon, from, to, doors_);
  set_down(id, walk.polygon, walk.end);
  if (ends || walk.met_wall) {
    stop_travel(id, walk.met_wall);
  }
}

void Crowd::take_careful_step(AgentId id, Roll& walkers) {
  const auto [squad, slot] = locate(id);
  const Course& course = squad.course[slot];
  const Vec2 from = squad.point[slot];
  const float to_corner = squad.to_corner[slot];
  if (to_corner <= squad.advance[slot]) {
    round_corners(id, squad.advance[slot]);
  } else if (to_corner <= squad.radius[slot] && course.corner_is_goal && !course.goal_is_live &&
             glm::dot(squad.push[slot], squad.facing[slot]) < -squad.stride[slot] / 2) {
    stop_travel(id, false);  // someone else is on the very spot
  } else if (to_corner == 0) {
    // On the very spot of a player, as after a dash, no way is away. It backs off as it came.
    if (course.corner_is_goal) {
      walk_to(id, from + squad.facing[slot] * squad.advance[slot]);
    }
  } else if (const Facet& facet = mesh_.facet(agents_[id].facet);
             facet.outline.contains(from + squad.step[slot])) {
    squad.stand(slot, facet, from + squad.step[slot]);
  } else {
    prefetch_route(id);
    walkers.push_back(id);
  }
}

void Crowd::prefetch_links(const Roll& agents) const {
  for (const AgentId id : agents) {
    const Polygon& polygon = mesh_.polygon(agents_[id].polygon);
    prefetch_elements(
        mesh_.links().subspan(polygon.first_link, polygon.end_link - polygon.first_link));
  }
}

// Finds routes for those that need one, and carries those that have no use for one.
void Crowd::route(Company company) {
  Roll unrouted;
  for (std::size_t index = company.first; index < company.end; ++index) {
    Squad& squad = squads_[index];
    for (std::size_t slot = 0; slot < Squad::kSize; ++slot) {
      const Router::Beacon& beacon = router_.beacon(squad.beacon[slot]);
      squad.beacon_point.set(slot, plan(beacon.place.position));
      squad.beacon_radius[slot] = beacon.radius;
      // `&` and `|` spare branches that would be taken at random.
      const Course& course = squad.course[slot];
      const bool outdated = squad.beacon_version[slot] != beacon.version;
      unrouted.add_if(
          course.in_passage | ((squad.stride[slot] > 0) & (outdated | !course.has_route)),
          index * Squad::kSize + slot);
    }
  }
  for (const AgentId id : unrouted) {
    prefetch_route(id);
  }
  for (const AgentId id : unrouted) {
    if (course_of(id).in_passage || agents_[id].order == Order::dash) {
      carry(id);
    } else {
      update_route(id);
    }
  }
}

// Each loop is short, so that the processor overlaps its turns, and fetches what the next one
// needs.
void Crowd::move(Company company) {
  for (std::size_t squad = company.first; squad < company.end; ++squad) {
    squads_[squad].steer(1 / static_cast<float>(tick_rate_));
  }
  for (std::size_t squad = company.first; squad < company.end; ++squad) {
    squads_[squad].take_plain_steps(checks_corners(squad));
  }
  Roll careful;
  for (std::size_t squad = company.first; squad < company.end; ++squad) {
    for (unsigned slots = squads_[squad].left_over; slots != 0; slots &= slots - 1) {
      const std::size_t id = squad * Squad::kSize + std::countr_zero(slots);
      prefetch(mesh_.facet(agents_[id].facet));
      careful.push_back(id);
    }
  }
  Roll walkers;
  for (const AgentId id : careful) {
    take_careful_step(id, walkers);
  }
  prefetch_links(walkers);
  for (const AgentId id : walkers) {
    const auto [squad, slot] = locate(id);
    walk_to(id, squad.point[slot] + squad.step[slot]);
  }
}

void Crowd::prefetch_arrays() const {
  prefetch_elements(squads_);
  prefetch_elements(agents_);
  prefetch_elements(router_.beacons());
}

void Crowd::step(Tick now) {
  arrivals_.clear();
  knocks_.clear();
  begin_routing(now);
  if (now % push_interval_ == 0) {
    push_apart();
  }
  for (std::size_t first = 0; first < squads_.size(); first += kSquadsInCompany) {
    const Company company{first, std::min(first + kSquadsInCompany, squads_.size())};
    route(company);
    move(company);
  }
}

}  // namespace ghould
