#pragma once

#include "server/level/bake_settings.h"
#include "server/level/triangle_mesh.h"

namespace ghould {

// How a level is cut into square tiles, each of which is baked on its own.
struct TileGrid {
  // Throws Error if the level is past the size limits.
  TileGrid(const Bounds& level, const BakeSettings& bake_settings, float narrowest_tile);

  // The world position of a grid point, counted in cells from the tile's low corner.
  Vec2 position(glm::ivec2 tile, glm::ivec2 cell) const {
    return origin + Vec2(tile * tile_cells + cell) * settings.cell_size;
  }
  // The top of the highest layer of cells that lies wholly under `height`.
  float layer_under(float height) const;

  BakeSettings settings;
  Vec2 origin{};
  glm::ivec2 tiles{};
  int tile_cells = 0;
  // A tile also looks this far into its neighbours, so that both agree about their seam.
  int border_cells = 0;
  float height_step = 0;
};

}  // namespace ghould
