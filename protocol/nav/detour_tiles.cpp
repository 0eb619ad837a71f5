#include "protocol/nav/detour_tiles.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <glm/gtc/type_ptr.hpp>

#include "protocol/error.h"
#include "protocol/geometry.h"
#include "wire/nav_mesh_generated.h"

namespace ghould {
namespace {

constexpr std::size_t kMaxSides = DT_VERTS_PER_POLYGON;
constexpr std::size_t kValuesPerPolygon = 2 * kMaxSides;
constexpr std::uint16_t kUnused = 0xffff;
constexpr std::uint16_t kNextTile = 0x8000;

void require(bool holds, const char* otherwise) {
  if (!holds) {
    throw Error("the navmesh is damaged: {}", otherwise);
  }
}

// False for NaN too.
bool between(float value, float low, float high) {
  return value >= low && value <= high;
}

// Unpacks one tile into the arrays that Detour's builder reads, checking as it goes.
class TileBuilder {
 public:
  TileBuilder(const wire::NavMesh& mesh, const wire::NavTile& tile)
      : mesh_(mesh), tile_(tile), polygon_count_(tile.detail_point_counts()->size()) {
    require(polygon_count_ > 0 && polygon_count_ <= kMaxTilePolygons &&
                tile.polygons()->size() == polygon_count_ * kValuesPerPolygon &&
                tile.detail_triangle_counts()->size() == polygon_count_ &&
                tile.detail_points()->size() < kUnused,
            "a tile's lists disagree in length");
    const float width = mesh.cell_size() * static_cast<float>(mesh.tile_cells());
    origin_ = {mesh.origin_x() + width * static_cast<float>(tile.column()), tile.base_height(),
               mesh.origin_z() + width * static_cast<float>(tile.row())};
    high_ = origin_ + Vec3(width, 0, width);
    for (const wire::GridCorner* corner : *tile.corners()) {
      require(corner->x() <= mesh.tile_cells() && corner->z() <= mesh.tile_cells(),
              "a corner lies outside its tile");
      corners_.insert(corners_.end(), {corner->x(), corner->y(), corner->z()});
    }
    polygons_.assign(tile.polygons()->begin(), tile.polygons()->end());
    for (std::uint32_t polygon = 0; polygon < polygon_count_; ++polygon) {
      unpack_polygon(polygon);
    }
  }

  void add_to(dtNavMesh& detour) const {
    const std::vector<std::uint16_t> flags(polygon_count_, 1);
    const std::vector<std::uint8_t> areas(polygon_count_, 0);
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
    require(dtCreateNavMeshData(&params, &data, &size), "a tile has too many corners");
    if (dtStatusFailed(detour.addTile(data, size, DT_TILE_FREE_DATA, 0, nullptr))) {
      dtFree(data);
      require(false, "two tiles lie in the same place");
    }
  }

 private:
  void unpack_polygon(std::uint32_t polygon) {
    const auto values = std::span(polygons_).subspan(polygon * kValuesPerPolygon);
    const auto first_point = static_cast<std::uint32_t>(detail_points_.size());
    std::size_t sides = 0;
    for (; sides < kMaxSides && values[sides] != kUnused; ++sides) {
      require(values[sides] < tile_.corners()->size(), "a polygon names a missing corner");
      const std::uint16_t beyond = values[kMaxSides + sides];
      require(beyond < polygon_count_ || beyond == kUnused ||
                  (beyond >= kNextTile && beyond < kNextTile + 4),
              "a polygon names a missing neighbour");
      const wire::GridCorner& corner = *tile_.corners()->Get(values[sides]);
      add_point(origin_ + Vec3(corner.x(), corner.y(), corner.z()) *
                              Vec3(mesh_.cell_size(), mesh_.height_step(), mesh_.cell_size()));
    }
    require(sides >= 3, "a polygon has fewer than three corners");

    for (int left = tile_.detail_point_counts()->Get(polygon); left > 0; --left) {
      require(next_point_ < tile_.detail_points()->size(), "detail points are missing");
      const wire::Point& point = *tile_.detail_points()->Get(next_point_++);
      add_point({point.x(), point.y(), point.z()});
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
      require(next_triangle_ < tile_.detail_triangles()->size(), "detail triangles are missing");
      const wire::DetailTriangle& triangle = *tile_.detail_triangles()->Get(next_triangle_++);
      require(std::max({triangle.a(), triangle.b(), triangle.c()}) < points,
              "a detail triangle names a missing point");
      detail_triangles_.insert(detail_triangles_.end(), {triangle.a(), triangle.b(), triangle.c(),
                                                         triangle.outline_edges()});
      has_outline = has_outline || (triangle.outline_edges() & kAnyOutlineEdge) != 0;
    }
    // Detour's closest-point query follows a null pointer without one.
    require(has_outline, "a polygon's detail has no outline");
  }

  void add_point(Vec3 point) {
    for (const float coordinate : {point.x, point.y, point.z}) {
      require(between(coordinate, -kMaxCoordinate, kMaxCoordinate), "a point is out of range");
    }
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

dtNavMeshParams tile_grid(const wire::NavMesh& mesh) {
  constexpr float kSmallest = 1e-4F;
  constexpr float kLargest = 100;
  require(between(mesh.origin_x(), -kMaxCoordinate, kMaxCoordinate) &&
              between(mesh.origin_z(), -kMaxCoordinate, kMaxCoordinate) &&
              between(mesh.cell_size(), kSmallest, kLargest) &&
              between(mesh.height_step(), kSmallest, kLargest) &&
              between(mesh.agent_radius(), 0, kLargest) &&
              between(mesh.agent_height(), 0, kLargest) &&
              between(mesh.agent_climb(), 0, kLargest) && mesh.tile_cells() > 0,
          "a size is out of range");
  require(mesh.tiles()->size() > 0, "it has no tiles");

  dtNavMeshParams grid{};
  grid.orig[0] = mesh.origin_x();
  grid.orig[2] = mesh.origin_z();
  grid.tileWidth = grid.tileHeight = mesh.cell_size() * static_cast<float>(mesh.tile_cells());
  grid.maxTiles = static_cast<int>(mesh.tiles()->size());
  for (const wire::NavTile* tile : *mesh.tiles()) {
    grid.maxPolys = std::max(grid.maxPolys, static_cast<int>(tile->detail_point_counts()->size()));
  }
  return grid;
}

// Tiles may point at the same lists, which would let a small buffer unpack to a huge mesh.
void require_no_shared_lists(const wire::NavMesh& mesh, std::size_t buffer_size) {
  std::size_t unpacked = 0;
  for (const wire::NavTile* tile : *mesh.tiles()) {
    unpacked += tile->corners()->size() * sizeof(wire::GridCorner) +
                tile->polygons()->size() * sizeof(std::uint16_t) +
                tile->detail_points()->size() * sizeof(wire::Point) +
                tile->detail_triangles()->size() * sizeof(wire::DetailTriangle);
  }
  require(unpacked <= buffer_size, "its tiles share their lists");
}

}  // namespace

std::shared_ptr<const dtNavMesh> build_detour_tiles(std::span<const std::uint8_t> bytes) {
  flatbuffers::Verifier verifier(bytes.data(), bytes.size());
  require(wire::VerifyNavMeshBuffer(verifier), "it does not match its schema");
  const wire::NavMesh& mesh = *wire::GetNavMesh(bytes.data());
  require_no_shared_lists(mesh, bytes.size());

  const dtNavMeshParams grid = tile_grid(mesh);
  auto detour = std::make_shared<dtNavMesh>();
  if (dtStatusFailed(detour->init(&grid))) {
    throw Error("the navmesh is too large: Detour cannot number {} tiles of up to {} polygons",
                grid.maxTiles, grid.maxPolys);
  }
  for (const wire::NavTile* tile : *mesh.tiles()) {
    TileBuilder(mesh, *tile).add_to(*detour);
  }
  return detour;
}

}  // namespace ghould
