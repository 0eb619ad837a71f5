#include "server/level/tile_detail.h"

#include <algorithm>
#include <span>

#include <glm/gtc/type_ptr.hpp>

#include "protocol/nav/detour_tiles.h"
#include "server/level/in_parallel.h"

namespace ghould {
namespace {

// A mesh of `count` of the polygons, from `first` on. They keep all the corners.
RecastPointer<rcPolyMesh> part_of(const rcPolyMesh& whole, std::ptrdiff_t first, int count) {
  const auto copy = [](const std::uint16_t* values, int size) {
    auto* copied = recast_array<std::uint16_t>(size);
    std::copy_n(values, size, copied);
    return copied;
  };
  auto part = own(rcAllocPolyMesh(), rcFreePolyMesh);
  part->verts = copy(whole.verts, 3 * whole.nverts);
  part->polys = copy(whole.polys + first * kValuesForPolygon, count * kValuesForPolygon);
  part->regs = copy(whole.regs + first, count);
  part->nverts = whole.nverts;
  part->npolys = count;
  part->nvp = whole.nvp;
  rcVcopy(part->bmin, whole.bmin);
  part->cs = whole.cs;
  part->ch = whole.ch;
  part->borderSize = whole.borderSize;
  part->maxEdgeError = whole.maxEdgeError;
  return part;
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

void add_detail(const rcPolyMesh& polygons, const TileFloor& floor, const TriangleIndex& geometry,
                const BakeSettings& settings, wire::NavTileT& tile) {
  constexpr float kCellsBetweenSamples = 4;
  constexpr float kLayersOfError = 2;
  constexpr int kPolygonsInAPart = 32;
  const auto place = [&](Vec3 point) {
    // Recast lifts detail points by one more layer.
    return lowered_to_geometry(raised(floor.origin + point, -settings.cell_height), geometry,
                               settings);
  };
  std::vector<wire::NavTileT> parts((polygons.npolys - 1) / kPolygonsInAPart + 1);
  tbb::parallel_for(0, static_cast<int>(parts.size()), [&](int index) {
    const int first = index * kPolygonsInAPart;
    const auto part = part_of(polygons, first, std::min(kPolygonsInAPart, polygons.npolys - first));
    const auto detail = own(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    rcContext context(false);
    require_step(rcBuildPolyMeshDetail(&context, *part, floor.spans.field(),
                                       kCellsBetweenSamples * settings.cell_size,
                                       kLayersOfError * settings.cell_height, *detail));
    store_detail(*part, *detail, place, parts[index]);
  });
  for (const wire::NavTileT& part : parts) {
    std::ranges::copy(part.detail_points, std::back_inserter(tile.detail_points));
    std::ranges::copy(part.detail_triangles, std::back_inserter(tile.detail_triangles));
    std::ranges::copy(part.detail_point_counts, std::back_inserter(tile.detail_point_counts));
    std::ranges::copy(part.detail_triangle_counts, std::back_inserter(tile.detail_triangle_counts));
  }
}

}  // namespace ghould
