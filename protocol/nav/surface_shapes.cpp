#include "protocol/nav/surface_shapes.h"

#include <algorithm>

#include <DetourNavMesh.h>
#include <glm/gtc/type_ptr.hpp>

namespace ghould {
namespace {

// A polygon is one facet if none of its detail strays further than this from one plane.
constexpr float kFlatEnough = 0.01F;

using Triangle = std::array<Vec3, 3>;

float twice_area(const Triangle& triangle) {
  return leftness(plan(triangle[1] - triangle[0]), plan(triangle[2] - triangle[0]));
}

// Two tiles work out the corners on their shared border separately, and round differently. Counting
// cells from the mesh's origin gives both the same bits, so corners can be compared exactly.
Vec3 welded_corner(const dtNavMesh& detour, const dtMeshTile& tile, std::size_t vertex) {
  Vec3 corner = glm::make_vec3(&tile.verts[vertex * 3]);
  const double cells_per_metre = tile.header->bvQuantFactor;
  for (const int axis : {0, 2}) {
    const double origin = detour.getParams()->orig[axis];
    const double cells = std::round((corner[axis] - origin) * cells_per_metre);
    corner[axis] = static_cast<float>(origin + cells / cells_per_metre);
  }
  return corner;
}

// The tolerances of two edges that meet at a sharp angle would reach far past their corner.
void blunt_sharp_corners(Outline& outline, std::span<const Vec3> corners) {
  constexpr float kSharp = -0.51F;  // under 60 degrees, as at most two corners can be
  std::size_t lane = corners.size();
  for (std::size_t edge = 0; edge < corners.size() && lane < Outline::kLanes; ++edge) {
    const Vec2 before = outline.outward((edge + corners.size() - 1) % corners.size());
    const Vec2 after = outline.outward(edge);
    if (glm::dot(before, after) < kSharp) {
      const Vec2 tip = glm::normalize(Vec2(before.y - after.y, after.x - before.x));
      outline.normal_x[lane] = tip.x;
      outline.normal_z[lane] = tip.y;
      outline.offset[lane++] = glm::dot(tip, plan(corners[edge]) - outline.origin);
    }
  }
}

Outline outline_of(std::span<const Vec3> corners) {
  Outline outline{.origin = plan(corners[0])};
  for (std::size_t edge = 0; edge < corners.size(); ++edge) {
    const Vec2 start = plan(corners[edge]);
    const Vec2 along = plan(corners[(edge + 1) % corners.size()]) - start;
    if (along != Vec2(0)) {
      const Vec2 outward = Vec2(-along.y, along.x) / glm::length(along);
      outline.normal_x[edge] = outward.x;
      outline.normal_z[edge] = outward.y;
      outline.offset[edge] = glm::dot(outward, start - outline.origin);
    }
  }
  blunt_sharp_corners(outline, corners);
  return outline;
}

Facet facet_of(const Triangle& triangle) {
  const Vec3 normal = glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
  return {outline_of(triangle), triangle[0].y, -plan(normal) / normal.y};
}

// Counter-clockwise, and without slivers, whose slope is mostly rounding error.
std::vector<Triangle> detail_triangles(const dtMeshTile& tile, int index, const Polygon& polygon) {
  constexpr float kSliver = 1e-3F;
  const dtPolyDetail& detail = tile.detailMeshes[index];
  std::vector<Triangle> triangles;
  for (std::size_t number = detail.triBase; number < detail.triBase + detail.triCount; ++number) {
    Triangle triangle;
    for (std::size_t corner = 0; corner < 3; ++corner) {
      const std::size_t point = tile.detailTris[number * 4 + corner];
      triangle[corner] =
          point < polygon.corner_count
              ? polygon.corners[point]
              : glm::make_vec3(
                    &tile.detailVerts[(detail.vertBase + point - polygon.corner_count) * 3]);
    }
    if (twice_area(triangle) < 0) {
      std::swap(triangle[1], triangle[2]);
    }
    if (twice_area(triangle) > kSliver) {
      triangles.push_back(triangle);
    }
  }
  return triangles;
}

void add_facets(const Polygon& polygon, const std::vector<Triangle>& triangles,
                std::vector<Facet>& facets) {
  Facet whole{.outline = polygon.outline, .origin_height = polygon.corners[0].y};
  if (!triangles.empty()) {
    const Facet largest = facet_of(*std::ranges::max_element(triangles, {}, twice_area));
    whole.origin_height = largest.height_at(polygon.outline.origin);
    whole.slope = largest.slope;
  }
  const auto on_plane = [&](Vec3 point) {
    return std::abs(whole.height_at(plan(point)) - point.y) <= kFlatEnough;
  };
  if (std::ranges::all_of(triangles, [&](const Triangle& triangle) {
        return std::ranges::all_of(triangle, on_plane);
      })) {
    facets.push_back(whole);
    return;
  }
  for (const Triangle& triangle : triangles) {
    facets.push_back(facet_of(triangle));
  }
}

}  // namespace

void shape_floor(const dtNavMesh& detour, const dtMeshTile& tile, int index, Polygon& polygon,
                 std::vector<Facet>& facets) {
  for (std::size_t corner = 0; corner < polygon.corner_count; ++corner) {
    polygon.corners[corner] = welded_corner(detour, tile, tile.polys[index].verts[corner]);
  }
  polygon.outline = outline_of(std::span(polygon.corners).first(polygon.corner_count));
  add_facets(polygon, detail_triangles(tile, index, polygon), facets);
}

void shape_passage(const dtMeshTile& tile, int index, Polygon& polygon,
                   std::vector<Facet>& facets) {
  polygon.passage = tile.offMeshCons[index - tile.header->offMeshBase].userId;
  for (const std::size_t end : {0, 1}) {
    polygon.corners[end] =
        glm::make_vec3(&tile.verts[std::size_t{3} * tile.polys[index].verts[end]]);
  }
  // With no normal, every point is a metre outside this lane.
  polygon.outline = {.origin = plan(polygon.corners[0]), .offset = {-1}};
  const Vec3 along = polygon.corners[1] - polygon.corners[0];
  const float run_squared = std::max(length_squared(plan(along)), kEdgeTolerance);
  facets.push_back({polygon.outline, polygon.corners[0].y, plan(along) * along.y / run_squared});
}

void mark_edges(const Polygon& polygon, std::span<const Link> links, Facet& facet) {
  for (std::uint8_t lane = 0; lane < Outline::kLanes; ++lane) {
    if (facet.outline.outward(lane) == Vec2(0)) {
      continue;
    }
    facet.lane_count = lane + 1;
    const auto is_on_line = [&](Vec3 corner) {
      return std::abs(facet.outline.distance_outside(lane, plan(corner))) < kEdgeTolerance / 3;
    };
    bool is_on_outline = false;
    bool is_open = false;
    for (std::size_t edge = 0; edge < polygon.corner_count; ++edge) {
      if (is_on_line(polygon.corners[edge]) && is_on_line(polygon.edge_end(edge))) {
        is_on_outline = true;
        is_open = is_open || std::ranges::count(links, edge, &Link::edge) > 0;
      }
    }
    facet.plain_walls |= static_cast<std::uint8_t>(is_on_outline && !is_open ? 1U << lane : 0U);
  }
}

}  // namespace ghould
