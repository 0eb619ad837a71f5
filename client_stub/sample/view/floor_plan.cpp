#include "client_stub/sample/view/floor_plan.h"

#include <algorithm>

namespace ghould::sample {
namespace {

// Floor within this height of the viewer's feet is on their storey.
constexpr float kHalfStorey = 1.6F;
constexpr float kLevelWith = 0.3F;

FloorPlan::Tile tile_of(const NavMesh& mesh, PolygonId id) {
  const Polygon& polygon = mesh.polygon(id);
  if (polygon.is_passage()) {
    return {.polygon = id, .low = INFINITY};
  }
  const auto [lowest, highest] =
      std::ranges::minmax(std::span(polygon.corners).first(polygon.corner_count), {},
                          [](Vec3 corner) { return corner.y; });
  return {.polygon = id,
          .box = Convex(polygon).box(),
          .low = lowest.y,
          .high = highest.y,
          .walls = walls_of(mesh, id)};
}

}  // namespace

FloorPlan::FloorPlan(const NavMesh& mesh) : mesh_(mesh) {
  for (PolygonId id = 0; id < mesh.polygons().size(); ++id) {
    tiles_.push_back(tile_of(mesh, id));
  }
  for (const auto& [under, over] : find_overlaps(mesh)) {
    tiles_[over].covers_floor = true;
    tiles_[under].lowest_cover = std::min(tiles_[under].lowest_cover, tiles_[over].low);
  }
}

template <typename Joins>
void FloorPlan::spread(Layer layer, Joins joins) {
  std::vector<const Tile*> frontier;
  for (const Tile& tile : tiles_) {
    if (tile.layer == layer) {
      frontier.push_back(&tile);
    }
  }
  while (!frontier.empty()) {
    const Tile& from = *frontier.back();
    frontier.pop_back();
    const Polygon& polygon = mesh_.polygon(from.polygon);
    for (LinkId link = polygon.first_link; link < polygon.end_link; ++link) {
      if (Tile& to = tiles_[mesh_.link(link).to]; to.layer != layer && joins(from, to)) {
        to.layer = layer;
        frontier.push_back(&to);
      }
    }
  }
}

void FloorPlan::look_from(const Place& viewer) {
  viewer_ = viewer;
  const float top = viewer.position.y + kHalfStorey;
  const float bottom = viewer.position.y - kHalfStorey;
  for (Tile& tile : tiles_) {
    const bool reachable = mesh_.polygon(tile.polygon).island == mesh_.island_of(viewer);
    tile.layer = tile.low > top                     ? Layer::hidden
                 : reachable && tile.high >= bottom ? Layer::foreground
                                                    : Layer::background;
  }
  // The storey goes on, up and down any slope, until it would pass over or under other floor.
  spread(Layer::foreground, [&](const Tile&, const Tile& to) {
    return to.low > top ? !to.covers_floor : to.lowest_cover > top;
  });
  // The storey below is all one, even where it is open to a stairwell.
  spread(Layer::background, [&](const Tile& from, const Tile& to) {
    return to.high < bottom && to.high < from.high + kLevelWith;
  });
}

Layer FloorPlan::layer_at(Vec3 point) const {
  for (const float drop : {0.0F, 3.0F, 6.0F}) {
    if (const std::optional<Place> floor = mesh_.locate(raised(point, -drop))) {
      return layer(floor->polygon);
    }
  }
  // It is over a gap, or in a vent.
  return std::abs(point.y - viewer_.position.y) < 2 * kHalfStorey ? Layer::foreground
                                                                  : Layer::hidden;
}

std::vector<const FloorPlan::Tile*> FloorPlan::tiles_in(const Box& view, Layer wanted) const {
  std::vector<const Tile*> found;
  for (const Tile& tile : tiles_) {
    if (tile.layer == wanted && tile.box.touches(view)) {
      found.push_back(&tile);
    }
  }
  std::ranges::stable_sort(found, {}, &Tile::high);
  return found;
}

Place FloorPlan::pick(Vec2 point) const {
  const auto candidates = tiles_in({point, point}, Layer::foreground);
  const auto topmost = std::find_if(candidates.rbegin(), candidates.rend(), [&](const Tile* tile) {
    return mesh_.polygon(tile->polygon).outline.contains(point);
  });
  return topmost != candidates.rend()
             ? mesh_.place_in((*topmost)->polygon, point)
             : mesh_.nearest_on_island(mesh_.island_of(viewer_),
                                       at_height(point, viewer_.position.y));
}

}  // namespace ghould::sample
