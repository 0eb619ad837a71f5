#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "protocol/nav/surface.h"
#include "server/world/lanes.h"

namespace ghould {

// How far an agent has come with its route.
struct Course {
  bool has_route = false;
  bool corner_is_goal = false;
  bool goal_is_live = false;  // the route ends at the beacon, not at where that once was
  bool in_passage = false;    // it is carried to the end, whatever its orders
};

// A wall can turn a push from the side into a step backwards, and hold an agent there for good.
// The two are how far it would go on without the wall, and with it.
template <typename Gain>
[[gnu::always_inline]] inline auto loses_ground(const Gain& wanted, const Gain& taken) {
  return (wanted > 0) & (taken < wanted / 2);
}

// All that a plain step needs, for eight agents that take it together.
struct alignas(64) Squad {
  static constexpr std::size_t kSize = lanes::kCount;

  // A piece of an agent's facet that takes no look at the mesh: a circle that only the nearest edge
  // cuts. Most steps stay in it, even those along a wall.
  struct Footholds {
    lanes::Vectors centre;
    lanes::Floats radius_squared;
    lanes::Floats height;  // at the centre
    lanes::Vectors slope;
    lanes::Vectors outward;  // across the edge
    lanes::Floats to_edge;
    lanes::Truths edge_is_wall;
  };

  Vec3 position(std::size_t slot) const { return at_height(point[slot], height[slot]); }
  // Puts an agent on a facet.
  void stand(std::size_t slot, const Facet& facet, Vec2 where);
  // For each agent that has a route: turns it to its corner, and works out `advance` and `step`.
  void steer(float seconds);
  // Then takes the steps that are plain, and marks in `left_over` the agents that are at their
  // corner or would leave their foothold. With `checks_corners`, also those whose corner a wall
  // hides.
  void take_plain_steps(bool checks_corners);

  lanes::Vectors point{};
  lanes::Floats height{};
  lanes::Floats radius{};
  lanes::Vectors facing{};
  lanes::Floats stride{};  // metres in a tick
  std::array<Course, kSize> course{};
  std::array<std::uint32_t, kSize> beacon{};  // the router's
  std::array<std::uint32_t, kSize> beacon_version{};
  lanes::Vectors beacon_point{};
  lanes::Floats beacon_radius{};
  // How far it last wanted to go on, which is negative when a player has come too close.
  lanes::Floats advance{};
  lanes::Floats patience{};  // the share of its stride that it gives up to those ahead in a queue
  lanes::Vectors step{};     // the same, with its push
  lanes::Vectors push{};     // from the bodies around it
  lanes::Vectors corner{};   // where it is heading in a straight line
  Footholds foothold{};
  lanes::Floats to_corner{};
  unsigned left_over = 0;  // a bit for each slot
};

}  // namespace ghould
