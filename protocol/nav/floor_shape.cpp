#include "protocol/nav/floor_shape.h"

#include <algorithm>
#include <utility>

#include "protocol/nav/convex.h"

namespace ghould {
namespace {

// Less is rounding along a shared edge.
constexpr float kLeastOverlap = 0.02F;
constexpr float kShortestWall = 0.02F;

void add_walls(const NavMesh& mesh, const Polygon& polygon, std::size_t edge,
               std::vector<Wall>& walls) {
  const Vec3 start = polygon.corners[edge];
  const Vec3 end = polygon.edge_end(edge);
  std::vector<std::pair<float, float>> openings{{1, 1}};
  for (LinkId id = polygon.first_link; id < polygon.end_link; ++id) {
    if (const Link& link = mesh.link(id); link.edge == edge) {
      openings.emplace_back(std::minmax({nearest_fraction(plan(start), plan(end), link.left),
                                         nearest_fraction(plan(start), plan(end), link.right)}));
    }
  }
  std::ranges::sort(openings);
  float reached = 0;
  for (const auto& [from, to] : openings) {
    if ((from - reached) * glm::distance(start, end) > kShortestWall) {
      walls.push_back({glm::mix(start, end, reached), glm::mix(start, end, from)});
    }
    reached = std::max(reached, to);
  }
}

void note_overlap(const NavMesh& mesh, PolygonId one, PolygonId other,
                  std::vector<Overlap>& overlaps) {
  const Convex shared = Convex(mesh.polygon(one)).within(mesh.polygon(other).outline);
  if (shared.area() < kLeastOverlap) {
    return;
  }
  const auto height = [&](PolygonId id) {
    return mesh.place_in(id, shared.corners().front()).position.y;
  };
  overlaps.push_back(height(one) < height(other) ? Overlap{one, other} : Overlap{other, one});
}

}  // namespace

std::vector<Wall> walls_of(const NavMesh& mesh, PolygonId polygon) {
  std::vector<Wall> walls;
  for (std::size_t edge = 0; edge < mesh.polygon(polygon).corner_count; ++edge) {
    add_walls(mesh, mesh.polygon(polygon), edge, walls);
  }
  return walls;
}

// A sweep along X, so that each polygon meets only those in its own strip of the level.
std::vector<Overlap> find_overlaps(const NavMesh& mesh) {
  struct Boxed {
    PolygonId polygon = 0;
    Box box;
  };
  std::vector<Boxed> from_west;
  for (PolygonId id = 0; id < mesh.polygons().size(); ++id) {
    if (mesh.polygon(id).is_players_floor()) {
      from_west.push_back({id, Convex(mesh.polygon(id)).box()});
    }
  }
  std::ranges::stable_sort(from_west, {}, [](const Boxed& each) { return each.box.low.x; });
  std::vector<Overlap> overlaps;
  for (auto one = from_west.begin(); one != from_west.end(); ++one) {
    for (auto other = one + 1; other != from_west.end() && other->box.low.x < one->box.high.x;
         ++other) {
      if (one->box.touches(other->box)) {
        note_overlap(mesh, one->polygon, other->polygon, overlaps);
      }
    }
  }
  return overlaps;
}

}  // namespace ghould
