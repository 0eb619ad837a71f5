#include "protocol/nav/detour_tiles.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <glm/gtc/type_ptr.hpp>

#include "protocol/error.h"
#include "protocol/nav/nav_buffer.h"

namespace ghould {
namespace {

constexpr std::size_t kMaxSides = DT_VERTS_PER_POLYGON;
constexpr std::size_t kValuesPerPolygon = 2 * kMaxSides;
constexpr std::uint16_t kUnused = 0xffff;
constexpr std::uint16_t kNextTile = 0x8000;

// The column and row of a tile.
using TileKey = std::pair<int, int>;

// The passages that start or end in one tile, as Detour's builder reads them.
struct OffMeshConnections {
  std::vector<float> ends;
  std::vector<std::uint32_t> ids;
};

// Unpacks one tile into the arrays that Detour's builder reads, checking as it goes.
class TileBuilder {
 public:
  TileBuilder(const wire::NavMesh& mesh, const wire::NavTile& tile)
      : mesh_(mesh), tile_(tile), polygon_count_(tile.detail_point_counts()->size()) {
    require_sound(
        polygon_count_ > 0 && polygon_count_ <= kMaxTilePolygons &&
            tile.polygons()->size() == polygon_count_ * kValuesPerPolygon &&
            tile.detail_triangle_counts()->size() == polygon_count_ &&
            (tile.polygon_doors() == nullptr || tile.polygon_doors()->size() == polygon_count_) &&
            tile.detail_points()->size() < kUnused,
        "a tile's lists disagree in length");
    const float width = mesh.cell_size() * static_cast<float>(mesh.tile_cells());
    origin_ = {mesh.origin_x() + width * static_cast<float>(tile.column()), tile.base_height(),
               mesh.origin_z() + width * static_cast<float>(tile.row())};
    high_ = origin_ + Vec3(width, 0, width);
    for (const wire::GridCorner* corner : *tile.corners()) {
      require_sound(corner->x() <= mesh.tile_cells() && corner->z() <= mesh.tile_cells(),
                    "a corner lies outside its tile");
      corners_.insert(corners_.end(), {corner->x(), corner->y(), corner->z()});
    }
    polygons_.assign(tile.polygons()->begin(), tile.polygons()->end());
    for (std::uint32_t polygon = 0; polygon < polygon_count_; ++polygon) {
      unpack_polygon(polygon);
    }
  }

  void add_to(dtNavMesh& detour, const OffMeshConnections& connections) const {
    constexpr float kEndSlack = 0.05F;
    const std::size_t connection_count = connections.ids.size();
    require_sound(tile_.corners()->size() + 2 * connection_count < kUnused,
                  "a tile has too many corners");
    const std::vector<std::uint16_t> flags(std::max(polygon_count_, connection_count), 1);
    const std::vector<std::uint8_t> areas(flags.size(), 0);
    const std::vector<std::uint8_t> two_way(connection_count, 0);
    const std::vector<float> radii(connection_count, kEndSlack);
    dtNavMeshCreateParams params{};
    params.verts = corners_.data();
    params.vertCount = static_cast<int>(tile_.corners()->size());
    params.polys = polygons_.data();
    params.polyFlags = flags.data();
    params.polyAreas = areas.data();
    params.polyCount = static_cast<int>(polygon_count_);
    params.nvp = kMaxSides;
    params.detailMeshes = detail_ranges_.data();
    params.detailVerts = glm::value_ptr(detail_points_.front());
    params.detailVertsCount = static_cast<int>(detail_points_.size());
    params.detailTris = detail_triangles_.data();
    params.detailTriCount = static_cast<int>(next_triangle_);
    params.offMeshConVerts = connections.ends.data();
    params.offMeshConRad = radii.data();
    params.offMeshConFlags = flags.data();
    params.offMeshConAreas = areas.data();
    params.offMeshConDir = two_way.data();
    params.offMeshConUserID = connections.ids.data();
    params.offMeshConCount = static_cast<int>(connection_count);
    params.tileX = tile_.column();
    params.tileY = tile_.row();
    std::copy_n(glm::value_ptr(origin_), 3, params.bmin);
    std::copy_n(glm::value_ptr(high_), 3, params.bmax);
    params.walkableHeight = mesh_.agent_height();
    params.walkableRadius = mesh_.agent_radius();
    params.walkableClimb = mesh_.agent_climb();
    params.cs = mesh_.cell_size();
    params.ch = mesh_.height_step();
    params.buildBvTree = true;

    std::uint8_t* data = nullptr;
    int size = 0;
    require_sound(dtCreateNavMeshData(&params, &data, &size), "Detour refuses a tile");
    if (dtStatusFailed(detour.addTile(data, size, DT_TILE_FREE_DATA, 0, nullptr))) {
      dtFree(data);
      require_sound(false, "two tiles lie in the same place");
    }
  }

 private:
  void unpack_polygon(std::uint32_t polygon) {
    const auto values = std::span(polygons_).subspan(polygon * kValuesPerPolygon);
    const auto first_point = static_cast<std::uint32_t>(detail_points_.size());
    std::size_t sides = 0;
    for (; sides < kMaxSides && values[sides] != kUnused; ++sides) {
      require_sound(values[sides] < tile_.corners()->size(), "a polygon names a missing corner");
      const std::uint16_t beyond = values[kMaxSides + sides];
      require_sound(beyond < polygon_count_ || beyond == kUnused ||
                        (beyond >= kNextTile && beyond < kNextTile + 4),
                    "a polygon names a missing neighbour");
      const wire::GridCorner& corner = *tile_.corners()->Get(values[sides]);
      add_point(origin_ + Vec3(corner.x(), corner.y(), corner.z()) *
                              Vec3(mesh_.cell_size(), mesh_.height_step(), mesh_.cell_size()));
    }
    require_sound(sides >= 3, "a polygon has fewer than three corners");

    for (int left = tile_.detail_point_counts()->Get(polygon); left > 0; --left) {
      require_sound(next_point_ < tile_.detail_points()->size(), "detail points are missing");
      add_point(to_vec3(*tile_.detail_points()->Get(next_point_++)));
    }
    const auto points = static_cast<std::uint32_t>(detail_points_.size()) - first_point;
    const std::uint32_t triangles = tile_.detail_triangle_counts()->Get(polygon);
    detail_ranges_.insert(detail_ranges_.end(), {first_point, points, next_triangle_, triangles});
    unpack_triangles(triangles, points);
  }

  void unpack_triangles(std::uint32_t count, std::uint32_t points) {
    constexpr std::uint8_t kAnyOutlineEdge = 0b01'01'01;
    bool has_outline = false;
    for (; count > 0; --count) {
      require_sound(next_triangle_ < tile_.detail_triangles()->size(),
                    "detail triangles are missing");
      const wire::DetailTriangle& triangle = *tile_.detail_triangles()->Get(next_triangle_++);
      require_sound(std::max({triangle.a(), triangle.b(), triangle.c()}) < points,
                    "a detail triangle names a missing point");
      detail_triangles_.insert(detail_triangles_.end(), {triangle.a(), triangle.b(), triangle.c(),
                                                         triangle.outline_edges()});
      has_outline = has_outline || (triangle.outline_edges() & kAnyOutlineEdge) != 0;
    }
    // Detour's closest-point query follows a null pointer without one.
    require_sound(has_outline, "a polygon's detail has no outline");
  }

  void add_point(Vec3 point) {
    require_in_range(point);
    high_.y = std::max(high_.y, point.y);
    detail_points_.push_back(point);
  }

  const wire::NavMesh& mesh_;
  const wire::NavTile& tile_;
  std::size_t polygon_count_;
  Vec3 origin_{};
  Vec3 high_{};
  std::vector<std::uint16_t> corners_;
  std::vector<std::uint16_t> polygons_;
  std::vector<std::uint32_t> detail_ranges_;
  std::vector<Vec3> detail_points_;
  std::vector<std::uint8_t> detail_triangles_;
  std::uint32_t next_point_ = 0;
  std::uint32_t next_triangle_ = 0;
};

std::map<TileKey, OffMeshConnections> connections_by_tile(const wire::NavMesh& mesh) {
  const float width = mesh.cell_size() * static_cast<float>(mesh.tile_cells());
  const auto tile_at = [&](Vec3 point) {
    const glm::ivec2 tile =
        glm::floor((plan(point) - Vec2(mesh.origin_x(), mesh.origin_z())) / width);
    return TileKey(tile.x, tile.y);
  };
  std::map<TileKey, OffMeshConnections> tiles;
  std::uint32_t id = 0;
  for (const wire::NavPassage& passage : entries_of(mesh.passages())) {
    const Vec3 start = to_vec3(passage.start());
    const Vec3 end = to_vec3(passage.end());
    for (const TileKey& key : std::set{tile_at(start), tile_at(end)}) {
      OffMeshConnections& tile = tiles[key];
      tile.ends.insert(tile.ends.end(), {start.x, start.y, start.z, end.x, end.y, end.z});
      tile.ids.push_back(id);
    }
    ++id;
  }
  return tiles;
}

}  // namespace

std::shared_ptr<const dtNavMesh> build_detour_tiles(std::span<const std::uint8_t> bytes) {
  const wire::NavMesh& mesh = open_nav_buffer(bytes);
  auto connections = connections_by_tile(mesh);
  const auto connections_of = [&](const wire::NavTile& tile) -> const OffMeshConnections& {
    return connections[{tile.column(), tile.row()}];
  };

  dtNavMeshParams grid{};
  grid.orig[0] = mesh.origin_x();
  grid.orig[2] = mesh.origin_z();
  grid.tileWidth = grid.tileHeight = mesh.cell_size() * static_cast<float>(mesh.tile_cells());
  grid.maxTiles = static_cast<int>(mesh.tiles()->size());
  for (const wire::NavTile* tile : *mesh.tiles()) {
    const std::size_t polygons =
        tile->detail_point_counts()->size() + connections_of(*tile).ids.size();
    grid.maxPolys = std::max(grid.maxPolys, static_cast<int>(polygons));
  }
  auto detour = std::make_shared<dtNavMesh>();
  if (dtStatusFailed(detour->init(&grid))) {
    throw Error("the navmesh is too large: Detour cannot number {} tiles of up to {} polygons",
                grid.maxTiles, grid.maxPolys);
  }
  for (const wire::NavTile* tile : *mesh.tiles()) {
    TileBuilder(mesh, *tile).add_to(*detour, connections_of(*tile));
  }
  return detour;
}

}  // namespace ghould
