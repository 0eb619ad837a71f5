#include "server/level/tile_polygons.h"

#include <algorithm>
#include <span>
#include <utility>

#include <glm/gtc/type_ptr.hpp>

#include "protocol/nav/detour_tiles.h"
#include "server/level/door_areas.h"

namespace ghould {
namespace {

constexpr int kValuesForPolygon = 2 * kMaxCorners;

// How many cells an outline may stray from the floor's edge. Over one cell smooths the zigzag of a
// slanting wall, but the agent's radius is all the room that there is.
float outline_error_for(const BakeSettings& settings) {
  return std::clamp(static_cast<float>(settings.radius_cells()) - 0.1F, 0.0F, 1.3F);
}

RecastPointer<rcPolyMesh> outline_polygons(rcContext& context, rcCompactHeightfield& field,
                                           float outline_error) {
  constexpr float kSmallestIsland = 0.25F;  // square metres
  constexpr float kSmallestRegion = 4;      // a smaller one joins a neighbour
  constexpr int kNoEdgeLimit = 0;
  const auto cells_in = [&](float area) { return static_cast<int>(area / (field.cs * field.cs)); };

  require_step(rcBuildDistanceField(&context, field));
  require_step(rcBuildRegions(&context, field, field.borderSize, cells_in(kSmallestIsland),
                              cells_in(kSmallestRegion)));
  const auto outlines = own(rcAllocContourSet(), rcFreeContourSet);
  require_step(rcBuildContours(&context, field, outline_error, kNoEdgeLimit, *outlines));
  auto polygons = own(rcAllocPolyMesh(), rcFreePolyMesh);
  if (outlines->nconts > 0) {
    require_step(rcBuildPolyMesh(&context, *outlines, kMaxCorners, *polygons));
  }
  return polygons;
}

// Recast's heights are the tops of cells. Left there, they would lift eyes over low cover.
Vec3 lowered_to_geometry(Vec3 point, const TriangleIndex& geometry, const BakeSettings& settings) {
  // On a slope, the top of a cell is that of its highest corner.
  const float reach = 3 * settings.cell_height + 2 * settings.cell_size;
  // The point itself may be over a crack.
  for (const Vec2 aside : {Vec2(0), Vec2(1, 1), Vec2(-1, -1), Vec2(1, -1), Vec2(-1, 1)}) {
    const Vec3 above = point + at_height(aside * (settings.cell_size / 2), settings.cell_height);
    if (const auto height = geometry.surface_under(above, reach)) {
      return at_height(plan(point), *height);
    }
  }
  return point;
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

// `place` turns one of Recast's points into one of the world.
template <typename Place>
void store_detail(const rcPolyMesh& polygons, const rcPolyMeshDetail& detail, Place place,
                  wire::NavTileT& tile) {
  for (std::size_t polygon = 0; std::cmp_less(polygon, polygons.npolys); ++polygon) {
    const std::span corners(&polygons.polys[polygon * kValuesForPolygon], kMaxCorners);
    const auto sides = std::ranges::find(corners, RC_MESH_NULL_IDX) - corners.begin();
    const auto [first_point, points, first_triangle, triangles] =
        std::to_array({detail.meshes[polygon * 4], detail.meshes[polygon * 4 + 1],
                       detail.meshes[polygon * 4 + 2], detail.meshes[polygon * 4 + 3]});
    // Recast's first detail points repeat the corners.
    for (std::size_t index = first_point + sides; index < first_point + points; ++index) {
      const Vec3 point = place(glm::make_vec3(&detail.verts[index * 3]));
      tile.detail_points.emplace_back(point.x, point.y, point.z);
    }
    for (std::size_t index = first_triangle; index < first_triangle + triangles; ++index) {
      const std::uint8_t* triangle = &detail.tris[index * 4];
      tile.detail_triangles.emplace_back(triangle[0], triangle[1], triangle[2], triangle[3]);
    }
    tile.detail_point_counts.push_back(static_cast<std::uint8_t>(points - sides));
    tile.detail_triangle_counts.push_back(static_cast<std::uint8_t>(triangles));
  }
}

}  // namespace

std::unique_ptr<wire::NavTileT> build_tile_polygons(TileFloor& floor, const TriangleIndex& geometry,
                                                    const TileGrid& grid, glm::ivec2 tile,
                                                    std::span<const Door> doors) {
  constexpr float kCellsBetweenSamples = 4;
  constexpr float kLayersOfError = 2;
  const BakeSettings& settings = grid.settings;
  const DoorAreas door_areas(floor, doors, settings);
  rcContext context(false);
  const auto polygons = outline_polygons(context, *floor.field, outline_error_for(settings));
  if (polygons->npolys == 0) {
    return nullptr;
  }
  require_step(std::cmp_less_equal(polygons->npolys, kMaxTilePolygons));
  const auto detail = own(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
  require_step(rcBuildPolyMeshDetail(&context, *polygons, *floor.field,
                                     kCellsBetweenSamples * settings.cell_size,
                                     kLayersOfError * settings.cell_height, *detail));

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
  const auto place = [&](Vec3 point) {
    // Recast lifts detail points by one more layer.
    return lowered_to_geometry(raised(floor.origin + point, -settings.cell_height), geometry,
                               settings);
  };
  store_detail(*polygons, *detail, place, *stored);
  return stored;
}

}  // namespace ghould
