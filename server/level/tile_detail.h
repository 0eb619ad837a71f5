#pragma once

#include "protocol/nav/detour_tiles.h"
#include "server/level/tile_floor.h"
#include "wire/nav_mesh_generated.h"

namespace ghould {

// In rcPolyMesh: the corners, and then the neighbours.
constexpr int kValuesForPolygon = 2 * kMaxCorners;

// Recast's heights are the tops of cells. Left there, they would lift eyes over low cover.
Vec3 lowered_to_geometry(Vec3 point, const TriangleIndex& geometry, const BakeSettings& settings);

// Gives `tile` the triangles by which each of `polygons` follows the ground. Works on all cores.
void add_detail(const rcPolyMesh& polygons, const TileFloor& floor, const TriangleIndex& geometry,
                const BakeSettings& settings, wire::NavTileT& tile);

}  // namespace ghould
