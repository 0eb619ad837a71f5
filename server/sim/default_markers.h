#pragma once

#include <vector>

#include "protocol/nav/nav_mesh.h"
#include "server/level/marker.h"
#include "server/world/landmarks.h"
#include "server/world/ray_scene.h"

namespace ghould {

// The monster among the default markers, not yet placed.
Marker default_monster();

// For a level that has no markers: patrol points, a ghoul and player spawns on its largest floor.
// One navmesh always gets the same ones.
std::vector<Marker> default_markers(const NavMesh& nav, const Landmarks& landmarks,
                                    const RayScene& rays);

}  // namespace ghould
