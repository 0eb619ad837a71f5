#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "protocol/geometry.h"

class dtNavMesh;

namespace ghould {

namespace wire {
struct NavMesh;
}

// Dense indices into a Surface. They are the same wherever one navmesh is loaded.
using PolygonId = std::uint32_t;
using LinkId = std::uint32_t;
using FacetId = std::uint32_t;
using IslandId = std::uint32_t;
using RoomId = std::uint32_t;
using PassageId = std::uint32_t;
using DoorId = std::uint16_t;  // in the order of the markers
using SizeId = std::uint8_t;

// The bake's own size. Clients know of no other.
constexpr SizeId kPlayerSize = 0;
constexpr DoorId kNoDoor = 0xffff;
constexpr PassageId kNoPassage = 0xffff'ffff;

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
#pragma omp simd reduction(+ : edges_passed)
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
  std::uint8_t lane_count = 0;   // of its outline, before the spare ones
  std::uint8_t plain_walls = 0;  // a bit for each edge that lies on a wall with no opening

  float height_at(Vec2 point) const {
    return origin_height + glm::dot(slope, point - outline.origin);
  }
};

enum class Side : std::uint8_t { left, right };

// The opening from one polygon into the next. Left and right are as seen on the way through.
// Where a passage meets the floor, both are that one point.
struct alignas(32) Link {
  Vec2 end(Side side) const { return side == Side::left ? left : right; }
  Vec2 middle() const { return (left + right) * 0.5F; }

  Vec2 left{};
  Vec2 right{};
  PolygonId to = 0;
  LinkId reverse = 0;
  std::uint8_t edge =
      0;  // of the polygon that it leaves; at a passage, 0 for its start and 1 for its end
  // False where the end is a seam in open floor, which a route has no need to bend round.
  bool wall_at_left = true;
  bool wall_at_right = true;
  bool joins_passage = false;
  bool forbidden = false;  // it runs against its passage, and is only here as a `reverse`
  DoorId door = kNoDoor;   // set where it enters that door's polygons from outside them
};
static_assert(sizeof(Link) == 32);

// A convex piece of floor, or a passage. A passage has two corners, its start and its end, and an
// outline that contains nothing.
struct Polygon {
  // The links over the floor come first, and then those to or from a passage.
  LinkId first_link = 0;
  LinkId end_link = 0;
  LinkId end_any_link = 0;
  FacetId first_facet = 0;
  FacetId end_facet = 0;
  IslandId island = 0;  // all that is connected, through any door and either way along a passage
  std::uint32_t corner_count = 0;
  Outline outline;
  std::array<Vec3, kMaxCorners> corners{};  // counter-clockwise from above; edge i starts at i
  std::uint32_t detour_ref = 0;
  // Floor that is connected without a door or a passage. Each of those is a room of its own.
  RoomId room = 0;
  PassageId passage = kNoPassage;
  DoorId door = kNoDoor;
  SizeId size = kPlayerSize;  // of the bodies that walk on it

  bool is_passage() const { return passage != kNoPassage; }
  bool is_players_floor() const { return size == kPlayerSize && !is_passage(); }
  Vec3 middle() const;
  Vec3 edge_end(std::size_t edge) const { return corners[edge + 1 == corner_count ? 0 : edge + 1]; }
  Vec2 nearest_on_outline(Vec2 point) const;
};

// Detour's mesh laid out in flat arrays, for the loops that run for every agent on every tick.
struct Surface {
  Surface() = default;
  // `detour` was built from `stored`. Throws Error.
  Surface(const dtNavMesh& detour, const wire::NavMesh& stored);

  // Numbers all of `other` on from what is here, and joins nothing to it.
  void append(const Surface& other, SizeId size);

  // `first_tile` counts those that were here before the ones of `detour`.
  PolygonId polygon_of(const dtNavMesh& detour, std::uint32_t detour_ref,
                       std::size_t first_tile = 0) const;
  // Taking such links one after another circles `point`.
  std::optional<LinkId> link_ending_at(PolygonId polygon, Side side, Vec2 point) const;

  std::vector<Polygon> polygons;
  std::vector<Link> links;
  std::vector<Facet> facets;
  std::vector<PolygonId> first_polygon_of_tile;
  IslandId island_count = 0;
  RoomId room_count = 0;
  PassageId passage_count = 0;
};

}  // namespace ghould
