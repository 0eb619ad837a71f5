#pragma once

#include <vector>

#include "protocol/nav/nav_mesh.h"

// A client has no level geometry, so light and sight go as far as one could walk in a straight
// line, and on to the wall or the shut door itself.
namespace ghould::sample {

// How far a ray gets along `direction`, counting `into_wall` metres of a wall that it meets.
float ray_reach(const NavMesh& mesh, const DoorStates& doors, const Place& from, Vec2 direction,
                float range, float into_wall = 0);

struct Cone {
  Yaw facing = 0;
  float degrees = 0;  // from one side to the other
  float range = 0;
};

// Where the rays of a cone end, in order across it.
std::vector<Vec2> cone_rim(const NavMesh& mesh, const DoorStates& doors, const Place& from,
                           const Cone& cone);

}  // namespace ghould::sample
