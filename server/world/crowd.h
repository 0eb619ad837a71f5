#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "protocol/entity.h"
#include "protocol/nav/nav_mesh.h"
#include "server/world/corridor.h"
#include "server/world/doors.h"
#include "server/world/prefetch.h"
#include "server/world/reach.h"
#include "server/world/router.h"
#include "server/world/separation.h"
#include "server/world/squad.h"

namespace ghould {

// A monster's index in the crowd, and in every other array of monsters.
using AgentId = std::uint32_t;

// Moves every monster of a match over the navmesh.
class Crowd {
 public:
  // No agent waits longer than this for a route, however many ask at once.
  static constexpr Tick kLongestRouteWait = 4;

  enum class Order : std::uint8_t { hold, travel, follow, dash };

  struct Build {
    float radius = 0;
    bool opens_doors = false;
    float headroom = 0;  // a player's, if that is more
  };

  // What an agent is apart from its Squad, and what a plain step leaves alone.
  struct Standing {
    Reach::Walker walker() const { return {room, opens_doors}; }

    PolygonId polygon = 0;
    FacetId facet = 0;
    RoomId room = 0;  // in a passage, the one at its end
    Order order = Order::hold;
    bool opens_doors = false;
    bool was_blocked = false;  // its last travel ended because no way was left
    SizeId size = kPlayerSize;
  };

  // A copy of all that there is to know of one. The compiler drops what a caller does not read.
  struct Agent : Standing, Course {
    Place place;
    Vec2 facing;
    Vec2 corner;
    float stride;
    float radius;
  };

  // An agent that opens doors has come up against a shut one.
  struct Knock {
    AgentId agent = 0;
    DoorId door = 0;
  };

  Crowd(const NavMesh& mesh, const Landmarks& landmarks, const Doors& doors, int tick_rate);

  // `id` is size(), or that of an agent that is no longer wanted. It gets the mesh's nearest size,
  // and moves from `place` if it does not fit there.
  void put(AgentId id, const Place& place, Vec2 facing, const Build& build);
  [[gnu::always_inline]] Agent operator[](AgentId id) const {
    const auto [squad, slot] = locate(id);
    return {agents_[id],        squad.course[slot], {squad.position(slot), agents_[id].polygon},
            squad.facing[slot], squad.corner[slot], squad.stride[slot],
            squad.radius[slot]};
  }
  Vec3 position(AgentId id) const { return squads_[id / Squad::kSize].position(id % Squad::kSize); }
  std::span<const Squad> squads() const { return squads_; }
  std::size_t size() const { return agents_.size(); }
  // For an agent that has a route.
  const Place& goal_of(AgentId id) const {
    const auto [squad, slot] = locate(id);
    return squad.course[slot].goal_is_live ? router_.beacon(squad.beacon[slot]).place
                                           : routes_[id].goal;
  }
  // The most that any agent has been told to move in a tick.
  float longest_step() const { return longest_step_; }
  Reach& reach() { return reach_; }
  Router& router() { return router_; }

  // Where the agent would stand to be at `place`. Ask Reach about that, and not about `place`.
  Place fitted(AgentId id, const Place& place) const {
    return mesh_.for_size(agents_[id].size, place, doors_);
  }
  bool can_follow(AgentId id, BeaconId beacon) {
    const Standing& agent = agents_[id];
    return reach_.connects(agent.walker(), router_.beacon(sized(beacon, agent.size)).room);
  }

  // It stays exactly where it is, and others go round it.
  void hold(AgentId id);
  // It holds on arriving, or when it finds that it cannot.
  void travel(AgentId id, const Place& goal, float stride);
  // It stays a body's distance from the beacon, and waits while that is out of reach.
  void follow(AgentId id, BeaconId beacon, float stride);
  // It goes straight, through other bodies, and holds at the point or at the first wall.
  void dash(AgentId id, Vec2 point, float stride);
  // For an agent that is not holding.
  void set_stride(AgentId id, float stride) {
    const auto [squad, slot] = locate(id);
    squad.stride[slot] = stride;
    longest_step_ = std::max(longest_step_, stride);
  }
  void face(AgentId id, Vec2 direction);
  // It holds, and others walk over it.
  void lay_down(AgentId id);

  // Agents keep clear of a beacon, unless its radius is 0, but never move it.
  void move_beacon(BeaconId id, const Place& place, float radius);

  void prefetch_arrays() const;
  void step(Tick now);
  // The agents whose travel or dash ended in the last step.
  std::span<const AgentId> arrivals() const { return arrivals_; }
  std::span<const Knock> knocks() const { return knocks_; }

  // Visits every agent within `reach` of `centre` on the ground plan, and some beyond it.
  template <typename Visit>
  void for_agents_near(Vec3 centre, float reach, Visit visit) const {
    // The grid was sorted a few steps ago, and lacks those that have been put since.
    const float strayed = longest_step_ * static_cast<float>(push_interval_);
    separation_.grid().for_each_near(plan(centre), reach + strayed, [&](std::uint32_t body) {
      if (body < gridded_agents_) {
        visit(AgentId{body});
      }
    });
    for (AgentId id = gridded_agents_; id < agents_.size(); ++id) {
      visit(id);
    }
  }

 private:
  struct alignas(64) Route {
    Place goal;
    // How far a distant beacon may stray from `goal` before a new search is worth its cost.
    float slack = 0;
    Corridor corridor;
  };

  // As many squads as stay in the cache through all the stages of a step.
  static constexpr std::size_t kSquadsInCompany = 64;
  struct Company {
    std::size_t first = 0;
    std::size_t end = 0;
  };

  // Some agents of one company.
  class Roll {
   public:
    void add_if(bool wanted, std::size_t id) {
      ids_[count_] = static_cast<AgentId>(id);
      count_ += wanted ? 1 : 0;
    }
    void push_back(std::size_t id) { add_if(true, id); }
    const AgentId* begin() const { return ids_.data(); }
    const AgentId* end() const { return begin() + count_; }

   private:
    std::array<AgentId, kSquadsInCompany * Squad::kSize> ids_;  // not cleared
    std::size_t count_ = 0;
  };

  std::pair<Squad&, std::size_t> locate(AgentId id) {
    return {squads_[id / Squad::kSize], id % Squad::kSize};
  }
  std::pair<const Squad&, std::size_t> locate(AgentId id) const {
    return {squads_[id / Squad::kSize], id % Squad::kSize};
  }
  Course& course_of(AgentId id) { return squads_[id / Squad::kSize].course[id % Squad::kSize]; }
  // The router has a beacon for each size, on that size's own floor.
  BeaconId sized(BeaconId beacon, SizeId size) const {
    return kNoBeacon + 1 + beacon * mesh_.size_count() + size;
  }
  void give_order(AgentId id, Order order, float stride);
  void begin_routing(Tick now);
  void update_route(AgentId id);
  void find_route(AgentId id, BeaconId beacon);
  void find_corner(AgentId id);
  void set_down(AgentId id, PolygonId polygon, Vec2 point);
  void stop_travel(AgentId id, bool blocked);
  void meet_door(AgentId id, DoorId door);

  void push_apart();
  void route(Company company);
  void move(Company company);
  void prefetch_route(AgentId id) const {
    prefetch(routes_[id], offsetof(Route, corridor) + Corridor::kBytesMostRead);
    prefetch(mesh_.polygon(agents_[id].polygon));
  }
  void prefetch_links(const Roll& agents) const;
  bool checks_corners(std::size_t squad) const;
  void carry(AgentId id);
  void take_careful_step(AgentId id, Roll& walkers);
  void walk_to(AgentId id, Vec2 point);
  void round_corners(AgentId id, float distance);

  const NavMesh& mesh_;
  const DoorStates& doors_;
  int tick_rate_;
  Tick push_interval_;
  Reach reach_;
  Router router_;
  Separation separation_;
  std::vector<Standing> agents_;
  std::vector<Squad> squads_;
  std::vector<Route> routes_;
  BeaconId beacon_count_ = 0;
  AgentId gridded_agents_ = 0;
  float longest_step_ = 0;
  Tick now_ = 0;
  std::uint64_t work_limit_ = 0;

  // These last for one step.
  std::vector<AgentId> arrivals_;
  std::vector<Knock> knocks_;
};

}  // namespace ghould
