#include "tests/bench/plain_recast.h"

#include <DetourAlloc.h>
#include <DetourNavMeshBuilder.h>
#include <glm/gtc/type_ptr.hpp>

#include "protocol/nav/detour_tiles.h"
#include "server/level/recast.h"

namespace ghould {
namespace {

// The numbers that BakeSettings does not have are those of our own bake.
rcConfig config_for(const BakeSettings& settings) {
  const float cell_area = settings.cell_size * settings.cell_size;
  rcConfig config{};
  config.cs = settings.cell_size;
  config.ch = settings.cell_height;
  config.walkableSlopeAngle = settings.agent_slope;
  config.walkableHeight = settings.height_cells();
  config.walkableClimb = settings.climb_cells();
  config.walkableRadius = settings.radius_cells();
  config.maxSimplificationError = 1.3F;
  config.minRegionArea = static_cast<int>(0.25F / cell_area);
  config.mergeRegionArea = static_cast<int>(4 / cell_area);
  config.maxVertsPerPoly = kMaxCorners;
  config.detailSampleDist = 4 * settings.cell_size;
  config.detailSampleMaxError = 2 * settings.cell_height;
  return config;
}

void make_detour_data(const rcConfig& config, const rcPolyMesh& polygons,
                      const rcPolyMeshDetail& detail) {
  dtNavMeshCreateParams tile{};
  tile.verts = polygons.verts;
  tile.vertCount = polygons.nverts;
  tile.polys = polygons.polys;
  tile.polyAreas = polygons.areas;
  tile.polyFlags = polygons.flags;
  tile.polyCount = polygons.npolys;
  tile.nvp = polygons.nvp;
  tile.detailMeshes = detail.meshes;
  tile.detailVerts = detail.verts;
  tile.detailVertsCount = detail.nverts;
  tile.detailTris = detail.tris;
  tile.detailTriCount = detail.ntris;
  rcVcopy(tile.bmin, polygons.bmin);
  rcVcopy(tile.bmax, polygons.bmax);
  tile.cs = config.cs;
  tile.ch = config.ch;
  tile.buildBvTree = true;
  unsigned char* data = nullptr;
  int size = 0;
  require_step(dtCreateNavMeshData(&tile, &data, &size));
  dtFree(data);
}

// `corners` has three indices of vertices for each triangle.
int bake_box(const rcConfig& config, const TriangleMesh& mesh, const std::vector<int>& corners) {
  rcContext context(false);
  const float* vertices = glm::value_ptr(mesh.vertices.front());
  const auto vertex_count = static_cast<int>(mesh.vertices.size());
  const auto triangle_count = static_cast<int>(corners.size() / 3);
  std::vector<unsigned char> areas(triangle_count);
  rcMarkWalkableTriangles(&context, config.walkableSlopeAngle, vertices, vertex_count,
                          corners.data(), triangle_count, areas.data());
  rcHeightfield solid;
  require_step(rcCreateHeightfield(&context, solid, config.width, config.height, config.bmin,
                                   config.bmax, config.cs, config.ch));
  require_step(rcRasterizeTriangles(&context, vertices, vertex_count, corners.data(), areas.data(),
                                    triangle_count, solid, config.walkableClimb));
  rcFilterLowHangingWalkableObstacles(&context, config.walkableClimb, solid);
  rcFilterLedgeSpans(&context, config.walkableHeight, config.walkableClimb, solid);
  rcFilterWalkableLowHeightSpans(&context, config.walkableHeight, solid);

  rcCompactHeightfield field;
  require_step(rcBuildCompactHeightfield(&context, config.walkableHeight, config.walkableClimb,
                                         solid, field));
  require_step(rcErodeWalkableArea(&context, config.walkableRadius, field));
  require_step(rcBuildDistanceField(&context, field));
  require_step(rcBuildRegions(&context, field, config.borderSize, config.minRegionArea,
                              config.mergeRegionArea));
  rcContourSet outlines;
  require_step(
      rcBuildContours(&context, field, config.maxSimplificationError, config.maxEdgeLen, outlines));
  if (outlines.nconts == 0) {
    return 0;
  }
  rcPolyMesh polygons;
  require_step(rcBuildPolyMesh(&context, outlines, config.maxVertsPerPoly, polygons));
  const auto detail = own(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
  require_step(rcBuildPolyMeshDetail(&context, polygons, field, config.detailSampleDist,
                                     config.detailSampleMaxError, *detail));
  if (polygons.npolys > 0) {
    make_detour_data(config, polygons, *detail);
  }
  return polygons.npolys;
}

}  // namespace

int bake_with_plain_recast(const TriangleMesh& mesh, const BakeSettings& settings,
                           std::optional<int> tile_cells) {
  rcConfig config = config_for(settings);
  const Bounds level = mesh.bounds();
  const glm::ivec2 cells = glm::ivec2(plan(level.size()) / config.cs) + 1;
  const glm::ivec2 step = tile_cells ? glm::ivec2(*tile_cells) : cells;
  const glm::ivec2 tiles = (cells + step - 1) / step;
  config.borderSize = tile_cells ? config.walkableRadius + 3 : 0;
  config.width = step.x + 2 * config.borderSize;
  config.height = step.y + 2 * config.borderSize;
  const float border = static_cast<float>(config.borderSize) * config.cs;
  const Vec2 tile_size = Vec2(step) * config.cs;

  const auto tile_at = [&](Vec2 point) {
    return glm::clamp(glm::ivec2((point - plan(level.low)) / tile_size), glm::ivec2(0), tiles - 1);
  };
  std::vector<std::vector<int>> corners_in(static_cast<std::size_t>(tiles.x) * tiles.y);
  for (const TriangleIndices& triangle : mesh.triangles) {
    Bounds box;
    box.include(mesh.corners(triangle));
    const glm::ivec2 first = tile_at(plan(box.low) - border);
    const glm::ivec2 last = tile_at(plan(box.high) + border);
    for (int row = first.y; row <= last.y; ++row) {
      for (int column = first.x; column <= last.x; ++column) {
        std::vector<int>& corners = corners_in[row * tiles.x + column];
        corners.insert(corners.end(), triangle.begin(), triangle.end());
      }
    }
  }

  int polygons = 0;
  for (int tile = 0; tile < tiles.x * tiles.y; ++tile) {
    const Vec2 low = plan(level.low) + Vec2(tile % tiles.x, tile / tiles.x) * tile_size;
    rcVcopy(config.bmin, glm::value_ptr(at_height(low - border, level.low.y)));
    rcVcopy(config.bmax, glm::value_ptr(at_height(low + tile_size + border, level.high.y)));
    polygons += corners_in[tile].empty() ? 0 : bake_box(config, mesh, corners_in[tile]);
  }
  return polygons;
}

}  // namespace ghould
