#include "server/level/tile_polygons.h"

#include <algorithm>
#include <span>
#include <utility>

#include <glm/gtc/type_ptr.hpp>

#include "protocol/nav/detour_tiles.h"
#include "server/level/door_areas.h"
#include "server/level/edge_distances.h"
#include "server/level/tile_detail.h"

namespace ghould {
namespace {

// How many cells an outline may stray from the floor's edge. Over one cell smooths the zigzag of a
// slanting wall, but the agent's radius is all the room that there is.
float outline_error_for(const BakeSettings& settings) {
  return std::clamp(static_cast<float>(settings.radius_cells()) - 0.1F, 0.0F, 1.3F);
}

// Where a region meets itself at just the corner of a cell, Recast gives its outline a vertex that
// its neighbour's lacks, which leaves a hole in the floor. The neighbour's cell there joins it.
void mend_pinches(FloorSpans& spans) {
  rcCompactSpan* all = spans.field().spans;
  for (int span = 0; span < spans.count(); ++span) {
    const std::uint16_t own_region = all[span].reg;
    for (int side = 0; side < 4 && own_region != 0; ++side) {
      const int next = spans.neighbours(span)[side];
      const std::uint16_t region = all[next].reg;
      if (region == own_region || region == 0 || ((region | own_region) & RC_BORDER_REG) != 0) {
        continue;
      }
      const int turn = (side + 1) & 3;
      const std::uint16_t across = all[spans.neighbours(next)[turn]].reg;
      if (all[spans.neighbours(span)[turn]].reg == region && across != region &&
          across != own_region && spans.area(next) == spans.area(span)) {
        all[span].reg = region;
        break;
      }
    }
  }
}

RecastPointer<rcPolyMesh> outline_polygons(FloorSpans& spans, float outline_error) {
  constexpr float kSmallestIsland = 0.25F;  // square metres
  constexpr float kSmallestRegion = 4;      // a smaller one joins a neighbour
  constexpr int kNoEdgeLimit = 0;
  rcCompactHeightfield& field = spans.field();
  const auto cells_in = [&](float area) { return static_cast<int>(area / (field.cs * field.cs)); };

  rcContext context(false);
  require_step(rcBuildRegions(&context, field, field.borderSize, cells_in(kSmallestIsland),
                              cells_in(kSmallestRegion)));
  mend_pinches(spans);
  const auto outlines = own(rcAllocContourSet(), rcFreeContourSet);
  require_step(rcBuildContours(&context, field, outline_error, kNoEdgeLimit, *outlines));
  auto polygons = own(rcAllocPolyMesh(), rcFreePolyMesh);
  if (outlines->nconts > 0) {
    require_step(rcBuildPolyMesh(&context, *outlines, kMaxCorners, *polygons));
  }
  return polygons;
}

void store_corners(const rcPolyMesh& polygons, const std::vector<float>& heights, float height_step,
                   wire::NavTileT& tile) {
  tile.base_height = std::ranges::min(heights);
  for (std::size_t corner = 0; corner < heights.size(); ++corner) {
    const auto steps = std::lround((heights[corner] - tile.base_height) / height_step);
    tile.corners.emplace_back(polygons.verts[corner * 3], static_cast<std::uint16_t>(steps),
                              polygons.verts[corner * 3 + 2]);
  }
}

}  // namespace

std::unique_ptr<wire::NavTileT> build_tile_polygons(TileFloor& floor, const TriangleIndex& geometry,
                                                    const TileGrid& grid, glm::ivec2 tile,
                                                    std::span<const Door> doors) {
  const BakeSettings& settings = grid.settings;
  const DoorAreas door_areas(floor, doors, settings);
  measure_depths(floor.spans);
  const auto polygons = outline_polygons(floor.spans, outline_error_for(settings));
  if (polygons->npolys == 0) {
    return nullptr;
  }
  require_step(std::cmp_less_equal(polygons->npolys, kMaxTilePolygons));

  auto stored = std::make_unique<wire::NavTileT>();
  stored->column = static_cast<std::uint16_t>(tile.x);
  stored->row = static_cast<std::uint16_t>(tile.y);
  stored->polygons.assign(polygons->polys,
                          polygons->polys + std::ptrdiff_t{polygons->npolys} * kValuesForPolygon);
  const auto corner_at = [&](std::size_t corner) {
    const glm::ivec3 cell = glm::make_vec3(&polygons->verts[corner * 3]);
    return at_height(grid.position(tile, {cell.x, cell.z}),
                     floor.origin.y + static_cast<float>(cell.y) * settings.cell_height);
  };
  for (std::size_t polygon = 0; !door_areas.empty() && std::cmp_less(polygon, polygons->npolys);
       ++polygon) {
    stored->polygon_doors.push_back(door_areas.door_of(
        polygons->areas[polygon], corner_at(polygons->polys[polygon * kValuesForPolygon])));
  }
  std::vector<float> heights(polygons->nverts);
  for (std::size_t corner = 0; corner < heights.size(); ++corner) {
    heights[corner] = lowered_to_geometry(corner_at(corner), geometry, settings).y;
  }
  store_corners(*polygons, heights, grid.height_step, *stored);
  add_detail(*polygons, floor, geometry, settings, *stored);
  return stored;
}

}  // namespace ghould
