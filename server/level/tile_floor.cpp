#include "server/level/tile_floor.h"

#include <algorithm>

#include <glm/gtc/type_ptr.hpp>

#include "server/level/floor_areas.h"

namespace ghould {
namespace {

std::uint8_t area_of(const TriangleCorners& triangle, float least_upness) {
  constexpr float kLevelSlope = 1e-4F;
  const Vec3 normal = area_normal(triangle);
  if (normal.y <= 0 || normal.y < least_upness * glm::length(normal)) {
    return RC_NULL_AREA;
  }
  return glm::length(plan(normal)) <= kLevelSlope * normal.y ? kLevelArea : kUnevenArea;
}

}  // namespace

std::optional<TileFloor> find_tile_floor(const TriangleIndex& geometry, const TileGrid& grid,
                                         glm::ivec2 tile) {
  // So that a ramp of exactly the steepest slope is not left to rounding.
  constexpr float kSlopeSlack = 0.05F;
  const BakeSettings& settings = grid.settings;
  const int cells = grid.tile_cells + 2 * grid.border_cells;
  const Vec2 low = grid.position(tile, glm::ivec2(-grid.border_cells));
  const Vec2 high = grid.position(tile, glm::ivec2(grid.tile_cells + grid.border_cells));
  const std::vector<TriangleCorners> triangles = geometry.touching(low, high);
  if (triangles.empty()) {
    return std::nullopt;
  }
  Bounds box;
  for (const TriangleCorners& triangle : triangles) {
    box.include(triangle);
  }
  TileFloor floor{own(rcAllocCompactHeightfield(), rcFreeCompactHeightfield),
                  at_height(low, grid.layer_under(box.low.y)),
                  tile * grid.tile_cells - grid.border_cells};
  const Vec3 size = at_height(high, box.high.y + settings.cell_height) - floor.origin;

  rcContext context(false);
  rcHeightfield solid;
  require_step(rcCreateHeightfield(&context, solid, cells, cells, glm::value_ptr(Vec3(0)),
                                   glm::value_ptr(size), settings.cell_size, settings.cell_height));
  const int climb = settings.climb_cells();
  const float least_upness = direction_from_degrees(settings.agent_slope + kSlopeSlack).y;
  for (const TriangleCorners& triangle : triangles) {
    require_step(rcRasterizeTriangle(&context, glm::value_ptr(triangle[0] - floor.origin),
                                     glm::value_ptr(triangle[1] - floor.origin),
                                     glm::value_ptr(triangle[2] - floor.origin),
                                     area_of(triangle, least_upness), solid, climb));
  }
  // These filters want more headroom than the number that they are given.
  const int too_low = settings.height_cells() - 1;
  rcFilterLowHangingWalkableObstacles(&context, climb, solid);
  rcFilterLedgeSpans(&context, too_low, climb, solid);
  rcFilterWalkableLowHeightSpans(&context, too_low, solid);

  // Recast counts a tile's spans in 24 bits, and does not check.
  const int spans = rcGetHeightFieldSpanCount(&context, solid);
  require_step(spans < 1 << 24);
  if (spans == 0) {
    return std::nullopt;
  }
  require_step(
      rcBuildCompactHeightfield(&context, settings.height_cells(), climb, solid, *floor.field));
  require_step(rcErodeWalkableArea(&context, settings.radius_cells(), *floor.field));
  floor.field->borderSize = grid.border_cells;
  remove_buried_floor(floor, geometry);
  divide_into_areas(floor);
  return floor;
}

}  // namespace ghould
