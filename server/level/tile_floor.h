#pragma once

#include "server/level/floor_spans.h"
#include "server/level/tile_grid.h"
#include "server/level/triangle_index.h"

namespace ghould {

// The cells of one tile, and of its border, on which the agent can stand.
struct TileFloor {
  // In coordinates that start at `origin`, which keeps them exact far from the world's origin.
  FloorSpans spans;
  Vec3 origin{};
  glm::ivec2 first_cell{};  // counted from the origin of the whole grid
};

// Nothing if the tile has no floor.
std::optional<TileFloor> find_tile_floor(const TriangleIndex& geometry, const TileGrid& grid,
                                         glm::ivec2 tile);

}  // namespace ghould
