#pragma once

#include <memory>
#include <span>

#include "protocol/nav/nav_mesh.h"
#include "server/level/tile_floor.h"
#include "wire/nav_mesh_generated.h"

namespace ghould {

// Covers the floor with convex polygons that lie on the real geometry. Null if it needs none.
std::unique_ptr<wire::NavTileT> build_tile_polygons(TileFloor& floor, const TriangleIndex& geometry,
                                                    const TileGrid& grid, glm::ivec2 tile,
                                                    std::span<const Door> doors);

}  // namespace ghould
