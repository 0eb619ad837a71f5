#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "protocol/entity.h"
#include "protocol/nav/nav_mesh.h"
#include "server/world/corridor.h"
#include "server/world/prefetch.h"
#include "server/world/router.h"
#include "server/world/separation.h"
#include "server/world/steering.h"

namespace ghould {

// A monster's index in the crowd, and in every other array of monsters.
using AgentId = std::uint32_t;

// Moves every monster of a match over the navmesh.
class Crowd {
 public:
  // No agent waits longer than this for a route, however many ask at once.
  static constexpr Tick kLongestRouteWait = 4;

  enum class Order : std::uint8_t { hold, travel, follow };

  // All that a tick reads of an agent, in one cache line.
  struct alignas(64) Agent {
    Place place;
    Vec2 facing{0, 1};
    Vec2 corner{};  // where it is heading in a straight line
    FacetId facet = 0;
    IslandId island = 0;
    float stride = 0;  // metres in a tick
    float radius = 0;
    std::uint32_t beacon_version = 0;
    BeaconId beacon = 0;
    Order order = Order::hold;
    bool has_route = false;
    bool corner_is_goal = false;
    bool goal_is_live = false;  // the route ends at the beacon, not at where that once was
  };

  Crowd(const NavMesh& mesh, const Landmarks& landmarks);

  AgentId add(const Place& place, Vec2 facing, float radius);
  const Agent& operator[](AgentId id) const { return agents_[id]; }
  std::size_t size() const { return agents_.size(); }

  // It stays exactly where it is, and others go round it.
  void hold(AgentId id);
  // It holds on arriving. The goal must be on the agent's island.
  void travel(AgentId id, const Place& goal, float stride);
  // It stays a body's distance from the beacon, and waits while that is on another island.
  void follow(AgentId id, BeaconId beacon, float stride);
  // For an agent that is not holding.
  void set_stride(AgentId id, float stride) { agents_[id].stride = stride; }
  void face(AgentId id, Vec2 direction);
  // It holds, and others walk over it.
  void lay_down(AgentId id);

  // Agents keep clear of a beacon, unless its radius is 0, but never move it.
  void move_beacon(BeaconId id, const Place& place, float radius);

  // Returns the agents whose travel ended in this step.
  std::span<const AgentId> step(Tick now);

 private:
  struct alignas(64) Route {
    Place goal;
    // How far a distant beacon may stray from `goal` before a new search is worth its cost.
    float slack = 0;
    Corridor corridor;
  };

  void prefetch_route(AgentId id) const { prefetch<Route, 192>(routes_[id]); }
  void begin_routing(Tick now);
  void update_route(AgentId id);
  void find_route(AgentId id);
  void steer(AgentId id);

  void push_apart();
  void walk_to(AgentId id, Vec2 point);
  void find_movers();
  void prepare_step(AgentId id, SteeringBatch& batch, std::size_t slot);
  void take_step(AgentId id, const SteeringBatch& batch, std::size_t slot);
  void round_corners(AgentId id, float distance);
  void arrive(AgentId id);

  const NavMesh& mesh_;
  Router router_;
  Separation separation_;
  std::vector<Agent> agents_;
  std::vector<Route> routes_;
  std::vector<AgentId> unrouted_;
  std::vector<AgentId> movers_;
  std::vector<std::pair<AgentId, Vec2>> slow_steps_;
  std::vector<AgentId> arrivals_;
  std::size_t beacon_count_ = 0;
  Tick now_ = 0;
  std::uint64_t work_limit_ = 0;
};

}  // namespace ghould
