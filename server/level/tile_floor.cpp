#include "server/level/tile_floor.h"

#include "server/level/edge_distances.h"
#include "server/level/floor_areas.h"

namespace ghould {

std::optional<TileFloor> find_tile_floor(const TriangleIndex& geometry, const TileGrid& grid,
                                         glm::ivec2 tile) {
  const Vec2 low = grid.position(tile, glm::ivec2(-grid.border_cells));
  const Vec2 high = grid.position(tile, glm::ivec2(grid.tile_cells + grid.border_cells));
  std::vector<TriangleCorners> triangles = geometry.touching(low, high);
  if (triangles.empty()) {
    return std::nullopt;
  }
  Bounds box;
  for (const TriangleCorners& triangle : triangles) {
    box.include(triangle);
  }
  const Vec3 origin = at_height(low, grid.layer_under(box.low.y));
  for (TriangleCorners& triangle : triangles) {
    triangle = {triangle[0] - origin, triangle[1] - origin, triangle[2] - origin};
  }
  const int cells = grid.tile_cells + 2 * grid.border_cells;
  TileFloor floor{{rasterise(triangles, cells, grid.settings), grid.settings},
                  origin,
                  tile * grid.tile_cells - grid.border_cells};
  if (floor.spans.count() == 0) {
    return std::nullopt;
  }
  keep_from_edges(floor.spans, grid.settings.radius_cells());
  floor.spans.field().borderSize = grid.border_cells;
  remove_buried_floor(floor, geometry);
  divide_into_areas(floor);
  return floor;
}

}  // namespace ghould
