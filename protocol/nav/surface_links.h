#pragma once

#include "protocol/nav/surface.h"

namespace ghould {

// Fills `surface.links`, and each polygon's range of them, from Detour's links. Detour rounds the
// ends of a link between tiles and may keep only one of its directions; these are exact and paired.
void link_polygons(const dtNavMesh& detour, Surface& surface);

}  // namespace ghould
