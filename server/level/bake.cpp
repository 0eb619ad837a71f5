#include "server/level/bake.h"

#include <tbb/parallel_for.h>

#include "protocol/error.h"
#include "server/level/tile_polygons.h"

namespace ghould {
namespace {

// Guesses why from the way that most of the surface faces.
[[noreturn]] void refuse_floorless(const TriangleMesh& geometry, const BakeSettings& settings) {
  float up = 0;
  float down = 0;
  float along_z = 0;
  for (const TriangleIndices& triangle : geometry.triangles) {
    const Vec3 normal = area_normal(geometry.corners(triangle));
    (normal.y > 0 ? up : down) += std::abs(normal.y);
    along_z += std::abs(normal.z);
  }
  const char* likeliest = along_z > 2 * (up + down) ? "Z seems to be up. "
                          : down > 2 * up           ? "Its faces seem to be inverted. "
                                                    : "";
  const Vec3 size = geometry.bounds().size();
  throw Error(
      "the level has no walkable floor for an agent {:g} m wide and {:g} m tall. It is {:g} by "
      "{:g} m and {:g} m tall. {}Check that Y is the up axis, that floors are counter-clockwise "
      "from above, and the units. {}",
      2 * settings.agent_radius, settings.agent_height, size.x, size.z, size.y, likeliest,
      kUnitsHint);
}

}  // namespace

std::vector<std::uint8_t> bake_nav_mesh(const TriangleMesh& geometry,
                                        const BakeSettings& settings) {
  check_mesh(geometry);
  check_bake_settings(settings);
  const TileGrid grid(geometry.bounds(), settings);
  const TriangleIndex index(geometry);

  wire::NavMeshT mesh;
  mesh.origin_x = grid.origin.x;
  mesh.origin_z = grid.origin.y;
  mesh.cell_size = settings.cell_size;
  mesh.height_step = grid.height_step;
  mesh.tile_cells = static_cast<std::uint16_t>(grid.tile_cells);
  mesh.agent_radius = settings.agent_radius;
  mesh.agent_height = settings.agent_height;
  mesh.agent_climb = settings.agent_climb;
  const int tile_count = grid.tiles.x * grid.tiles.y;
  mesh.tiles.resize(tile_count);
  tbb::parallel_for(0, tile_count, [&](int number) {
    const glm::ivec2 tile{number % grid.tiles.x, number / grid.tiles.x};
    if (auto floor = find_tile_floor(index, grid, tile)) {
      mesh.tiles[number] = build_tile_polygons(*floor, index, grid, tile);
    }
  });
  std::erase(mesh.tiles, nullptr);
  if (mesh.tiles.empty()) {
    refuse_floorless(geometry, settings);
  }

  flatbuffers::FlatBufferBuilder builder;
  wire::FinishNavMeshBuffer(builder, wire::NavMesh::Pack(builder, &mesh));
  return {builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize()};
}

}  // namespace ghould
