#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "protocol/geometry.h"

class dtNavMesh;

namespace ghould {

// Dense indices into a Surface. They are the same wherever one navmesh is loaded.
using PolygonId = std::uint32_t;
using LinkId = std::uint32_t;
using FacetId = std::uint32_t;
using IslandId = std::uint32_t;

constexpr std::size_t kMaxCorners = 6;
// How far outside an outline a point may lie and still count as inside. Routes run exactly along
// walls, so this has to exceed the rounding of a position.
constexpr float kEdgeTolerance = 0.003F;

// A convex shape on the ground plan, kept as the half-planes of its edges.
struct Outline {
  // Two whole vectors of four. After the edges come lanes that cut across the tips of sharp
  // corners. A spare lane has no normal, so nothing is ever outside it.
  static constexpr std::size_t kLanes = 8;

  Vec2 origin{};  // the edges are measured from here, to stay precise far from the world's origin
  std::array<float, kLanes> normal_x{};
  std::array<float, kLanes> normal_z{};
  std::array<float, kLanes> offset{};

  Vec2 outward(std::size_t edge) const { return {normal_x[edge], normal_z[edge]}; }

  float distance_outside(std::size_t edge, Vec2 point) const {
    return normal_x[edge] * (point.x - origin.x) + normal_z[edge] * (point.y - origin.y) -
           offset[edge];
  }

  bool contains(Vec2 point) const {
    int edges_passed = 0;
    for (std::size_t edge = 0; edge < kLanes; ++edge) {
      edges_passed += distance_outside(edge, point) > kEdgeTolerance ? 1 : 0;
    }
    return edges_passed == 0;
  }
};

// A flat piece of floor: a whole polygon or, where that is uneven, one of its detail triangles.
struct alignas(64) Facet {
  Outline outline;
  float origin_height = 0;
  Vec2 slope{};

  float height_at(Vec2 point) const {
    return origin_height + glm::dot(slope, point - outline.origin);
  }
};

enum class Side : std::uint8_t { left, right };

// The opening from one polygon into the next. Left and right are as seen on the way through.
struct alignas(32) Link {
  Vec2 end(Side side) const { return side == Side::left ? left : right; }
  Vec2 middle() const { return (left + right) * 0.5F; }

  Vec2 left{};
  Vec2 right{};
  PolygonId to = 0;
  LinkId reverse = 0;
  std::uint8_t edge = 0;  // of the polygon that it leaves
  // False where the end is a seam in open floor, which a route has no need to bend round.
  bool wall_at_left = true;
  bool wall_at_right = true;
};

struct Polygon {
  LinkId first_link = 0;
  LinkId end_link = 0;
  FacetId first_facet = 0;
  FacetId end_facet = 0;
  IslandId island = 0;  // one can walk between any two polygons of an island
  std::uint32_t corner_count = 0;
  Outline outline;
  std::array<Vec3, kMaxCorners> corners{};  // counter-clockwise from above; edge i starts at i
  std::uint32_t detour_ref = 0;

  Vec3 edge_end(std::size_t edge) const { return corners[(edge + 1) % corner_count]; }
  Vec2 nearest_on_outline(Vec2 point) const;
};

// Detour's mesh laid out in flat arrays, for the loops that run for every agent on every tick.
struct Surface {
  explicit Surface(const dtNavMesh& detour);

  PolygonId polygon_of(const dtNavMesh& detour, std::uint32_t detour_ref) const;
  // Taking such links one after another circles `point`.
  std::optional<LinkId> link_ending_at(PolygonId polygon, Side side, Vec2 point) const;

  std::vector<Polygon> polygons;
  std::vector<Link> links;
  std::vector<Facet> facets;
  std::vector<PolygonId> first_polygon_of_tile;
  IslandId island_count = 0;
};

}  // namespace ghould
