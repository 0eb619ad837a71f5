#pragma once

#include <array>
#include <span>

#include "protocol/nav/nav_mesh.h"

namespace ghould {

// Where a walk over the navmesh ended, and how it got there.
struct Walk {
  // A walk that would cross more links ends early, as if at a wall.
  static constexpr std::size_t kMaxLinks = 48;

  Vec2 end{};
  PolygonId polygon = 0;
  bool met_wall = false;
  DoorId door = kNoDoor;  // set if that wall was a shut door
  std::size_t link_count = 0;
  std::array<LinkId, kMaxLinks> links;  // not cleared: most walks use none

  std::span<const LinkId> crossed() const { return std::span(links).first(link_count); }
};

// Walks straight from `from`, which is in `polygon`, towards `to`, and stops at the first wall.
// The walk is on the ground plan, so `to` may be reached on another floor than the caller meant.
// A shut door is a wall, though not to someone who is already in it. No walk enters a passage.
Walk walk_straight(const NavMesh& mesh, PolygonId polygon, Vec2 from, Vec2 to,
                   const DoorStates& doors = {});

// The same, but what is left of the step goes along the wall.
Walk slide(const NavMesh& mesh, PolygonId polygon, Vec2 from, Vec2 to,
           const DoorStates& doors = {});

}  // namespace ghould
