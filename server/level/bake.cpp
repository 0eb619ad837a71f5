#include "server/level/bake.h"

#include <algorithm>
#include <iterator>
#include <set>

#include <tbb/parallel_for.h>

#include "protocol/error.h"
#include "protocol/nav/detour_tiles.h"
#include "protocol/nav/nav_buffer.h"
#include "server/level/blame.h"
#include "server/level/door_leaves.h"
#include "server/level/passages.h"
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
  const char* likeliest = along_z > 2 * (up + down)
                              ? "Z seems to be up: set up = \"z\" in a level file. "
                          : down > 2 * up ? "Its faces seem to be inverted. "
                                          : "";
  const Vec3 size = geometry.bounds().size();
  throw Error(
      "the level has no walkable floor for an agent {:g} m wide and {:g} m tall. It is {:g} by "
      "{:g} m and {:g} m tall. {}Check that Y is the up axis, that floors are counter-clockwise "
      "from above, and the units. {}",
      2 * settings.agent_radius, settings.agent_height, size.x, size.z, size.y, likeliest,
      kUnitsHint);
}

std::vector<Marker> markers_of_kind(std::span<const Marker> markers, MarkerKind kind) {
  std::vector<Marker> found;
  std::ranges::copy_if(markers, std::back_inserter(found),
                       [&](const Marker& marker) { return marker.kind == kind; });
  return found;
}

// Calls fit(index) for every marker, and only then throws for those that it refused.
template <typename Fit>
void fit_each(std::span<const Marker> markers, Fit fit) {
  std::vector<MisfitsError::Misfit> misfits;
  for (std::size_t index = 0; index < markers.size(); ++index) {
    try {
      fit(index);
    } catch (const MarkerError& error) {
      misfits.push_back({markers[index], error.what()});
    }
  }
  if (!misfits.empty()) {
    throw MisfitsError(std::move(misfits));
  }
}

std::vector<Door> fit_doors(std::span<const Marker> markers, const TriangleIndex& geometry,
                            const BakeSettings& settings) {
  if (markers.size() > kMaxDoors) {
    throw MarkerError("{}: a level may have at most {} doors", markers[kMaxDoors].origin,
                      kMaxDoors);
  }
  std::vector<Door> doors;
  fit_each(markers,
           [&](std::size_t id) { doors.push_back(fit_door(markers[id], geometry, settings)); });
  return doors;
}

void store_doors(std::span<const Door> doors, std::span<const Marker> markers,
                 const BakeSettings& settings, wire::NavMeshT& mesh) {
  std::set<DoorId> with_floor;
  for (const auto& tile : mesh.tiles) {
    with_floor.insert(tile->polygon_doors.begin(), tile->polygon_doors.end());
  }
  fit_each(markers, [&](std::size_t id) {
    if (!with_floor.contains(static_cast<DoorId>(id))) {
      throw MarkerError(
          "{}: the door covers no walkable floor. It must stand in an opening that is over {:g} m "
          "wide, with no leaf in the mesh and no other door in it",
          markers[id].origin, narrowest_opening(settings));
    }
    const Door& door = doors[id];
    mesh.doors.emplace_back(to_point(door.centre), door.facing.x, door.facing.y, door.width,
                            door.height, door.starts_open);
  });
}

std::vector<std::uint8_t> packed(const wire::NavMeshT& mesh) {
  flatbuffers::FlatBufferBuilder builder;
  wire::FinishNavMeshBuffer(builder, wire::NavMesh::Pack(builder, &mesh));
  return {builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize()};
}

wire::NavMeshT bake_tiles(const TriangleIndex& index, const TileGrid& grid,
                          std::span<const Door> doors,
                          const std::function<void(int tiles)>& tile_done) {
  const BakeSettings& settings = grid.settings;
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
      mesh.tiles[number] = build_tile_polygons(*floor, index, grid, tile, doors);
    }
    if (tile_done) {
      tile_done(tile_count);
    }
  });
  std::erase(mesh.tiles, nullptr);
  return mesh;
}

}  // namespace

std::vector<std::uint8_t> bake_nav_mesh(const TriangleMesh& whole, const BakeSettings& settings,
                                        std::span<const Marker> markers,
                                        const std::function<void(int tiles)>& tile_done) {
  check_mesh(whole);
  const TriangleMesh geometry = whole.only(&Part::blocks_walking);
  if (geometry.triangles.empty()) {
    throw Error("the level has no floor, since no part of its mesh blocks walking");
  }
  check_bake_settings(settings);
  check_markers(markers);
  const std::vector<Marker> door_markers = markers_of_kind(markers, MarkerKind::door);
  const std::vector<Marker> links = markers_of_kind(markers, MarkerKind::link);
  const TileGrid grid(geometry.bounds(), settings, links.empty() ? 0 : kNarrowestTileForLinks);
  const TriangleIndex index(geometry);
  const std::vector<Door> doors = fit_doors(door_markers, index, settings);

  wire::NavMeshT mesh = bake_tiles(index, grid, doors, tile_done);
  if (mesh.tiles.empty()) {
    refuse_floorless(geometry, settings);
  }
  store_doors(doors, door_markers, settings, mesh);
  if (!links.empty()) {
    const NavMesh floor(packed(mesh));
    fit_each(links, [&](std::size_t id) { add_passages(links[id], floor, grid, mesh.passages); });
  }
  return packed(mesh);
}

NavMesh::Bytes bake_larger_size(const TriangleMesh& whole, const BakeSettings& settings,
                                std::span<const Marker> markers, const NavMesh& players,
                                const std::function<void(int tiles)>& tile_done) {
  check_bake_settings(settings);
  const TriangleMesh geometry = whole.only(&Part::blocks_walking);
  const std::vector<Marker> links = markers_of_kind(markers, MarkerKind::link);
  const TileGrid grid(geometry.bounds(), settings, links.empty() ? 0 : kNarrowestTileForLinks);
  wire::NavMeshT mesh = bake_tiles(TriangleIndex(geometry), grid, players.doors(), tile_done);
  if (mesh.tiles.empty()) {
    throw Error(
        "the level has no floor with room for a body {:g} m wide and {:g} m tall. Lower the type's "
        "'radius' or 'height'",
        2 * settings.agent_radius, settings.agent_height);
  }
  if (!links.empty()) {
    const NavMesh floors = players.with_size(packed(mesh));
    for (const Marker& link : links) {
      add_passages_for(players.size_count(), link, floors, grid, mesh.passages);
    }
  }
  return packed(mesh);
}

}  // namespace ghould
