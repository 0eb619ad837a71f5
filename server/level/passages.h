#pragma once

#include <vector>

#include "protocol/nav/nav_mesh.h"
#include "server/level/marker.h"
#include "server/level/tile_grid.h"
#include "wire/nav_mesh_generated.h"

namespace ghould {

// Detour joins only tiles that touch. With tiles this wide, any link of 20 m fits, even if both its
// ends have to move to find the floor.
constexpr float kNarrowestTileForLinks = 25;

// Adds a passage over `floor` for each direction of a link marker. Throws MarkerError.
void add_passages(const Marker& link, const NavMesh& floor, const TileGrid& grid,
                  std::vector<wire::NavPassage>& passages);
// The same for a larger size, which never fits a vent, and needs room at both ends of any other.
void add_passages_for(SizeId size, const Marker& link, const NavMesh& floors, const TileGrid& grid,
                      std::vector<wire::NavPassage>& passages);

}  // namespace ghould
