#include "client_stub/sample/view/floor_plan.h"

#include <algorithm>

namespace ghould::sample {
namespace {

// Floor within this height of the viewer's feet is on their storey.
constexpr float kHalfStorey = 1.6F;
// Less is rounding along a shared edge.
constexpr float kLeastOverlap = 0.02F;
constexpr float kShortestWall = 0.02F;

// Adds the stretches of an edge that no link opens.
void add_walls(const NavMesh& mesh, const Polygon& polygon, std::size_t edge,
               std::vector<FloorPlan::Wall>& walls) {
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

FloorPlan::Tile tile_of(const NavMesh& mesh, PolygonId id) {
  const Polygon& polygon = mesh.polygon(id);
  const auto [lowest, highest] =
      std::ranges::minmax(std::span(polygon.corners).first(polygon.corner_count), {},
                          [](Vec3 corner) { return corner.y; });
  FloorPlan::Tile tile{
      .polygon = id, .box = Convex(polygon).box(), .low = lowest.y, .high = highest.y};
  for (std::size_t edge = 0; edge < polygon.corner_count; ++edge) {
    add_walls(mesh, polygon, edge, tile.walls);
  }
  return tile;
}

void note_overlap(const NavMesh& mesh, FloorPlan::Tile& one, FloorPlan::Tile& other) {
  const Convex shared =
      Convex(mesh.polygon(one.polygon)).within(mesh.polygon(other.polygon).outline);
  if (shared.area() < kLeastOverlap) {
    return;
  }
  const auto height = [&](const FloorPlan::Tile& tile) {
    return mesh.place_in(tile.polygon, shared.corners().front()).position.y;
  };
  const auto [under, over] =
      height(one) < height(other) ? std::pair(&one, &other) : std::pair(&other, &one);
  over->covers_floor = true;
  under->lowest_cover = std::min(under->lowest_cover, over->low);
}

}  // namespace

FloorPlan::FloorPlan(const NavMesh& mesh) : mesh_(mesh) {
  for (PolygonId id = 0; id < mesh.polygons().size(); ++id) {
    tiles_.push_back(tile_of(mesh, id));
  }
  find_covers();
}

Layer FloorPlan::layer(PolygonId polygon, const Place& viewer) const {
  const Tile& tile = tiles_[polygon];
  const bool reachable = mesh_.polygon(polygon).island == mesh_.island_of(viewer);
  const float ceiling = viewer.position.y + kHalfStorey;
  if (tile.low > ceiling && (tile.covers_floor || !reachable)) {
    return Layer::hidden;
  }
  const bool downstairs =
      tile.high < viewer.position.y - kHalfStorey && tile.lowest_cover <= ceiling;
  return downstairs || !reachable ? Layer::background : Layer::foreground;
}

std::vector<const FloorPlan::Tile*> FloorPlan::tiles_in(const Box& view, Layer wanted,
                                                        const Place& viewer) const {
  std::vector<const Tile*> found;
  for (const Tile& tile : tiles_) {
    if (tile.box.touches(view) && layer(tile.polygon, viewer) == wanted) {
      found.push_back(&tile);
    }
  }
  std::ranges::stable_sort(found, {}, &Tile::high);
  return found;
}

Place FloorPlan::pick(Vec2 point, const Place& viewer) const {
  const auto candidates = tiles_in({point, point}, Layer::foreground, viewer);
  const auto topmost = std::find_if(candidates.rbegin(), candidates.rend(), [&](const Tile* tile) {
    return mesh_.polygon(tile->polygon).outline.contains(point);
  });
  return topmost != candidates.rend()
             ? mesh_.place_in((*topmost)->polygon, point)
             : mesh_.nearest_on_island(mesh_.island_of(viewer),
                                       at_height(point, viewer.position.y));
}

// A sweep along X, so that each tile meets only those in its own strip of the level.
void FloorPlan::find_covers() {
  std::vector<Tile*> from_west;
  for (Tile& tile : tiles_) {
    from_west.push_back(&tile);
  }
  std::ranges::sort(from_west, {}, [](const Tile* tile) { return tile->box.low.x; });
  for (auto one = from_west.begin(); one != from_west.end(); ++one) {
    const Box& box = (*one)->box;
    for (auto other = one + 1; other != from_west.end() && (*other)->box.low.x < box.high.x;
         ++other) {
      if (box.touches((*other)->box)) {
        note_overlap(mesh_, **one, **other);
      }
    }
  }
}

}  // namespace ghould::sample
