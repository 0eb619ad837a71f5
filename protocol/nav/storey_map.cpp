#include "protocol/nav/storey_map.h"

#include <algorithm>

namespace ghould {

StoreyMap::StoreyMap(const NavMesh& mesh, const std::set<IslandId>& in_play) : mesh_(mesh) {
  const auto is_in_play = [&](PolygonId id) { return in_play.contains(mesh.polygon(id).island); };
  std::vector<Overlap> to_part;
  std::set<PolygonId> left_out;
  for (const Overlap& overlap : find_overlaps(mesh)) {
    if (is_in_play(overlap.under) && is_in_play(overlap.over)) {
      to_part.push_back(overlap);
    } else {
      left_out.insert(is_in_play(overlap.over) ? overlap.under : overlap.over);
    }
  }
  cut(std::move(to_part));

  std::vector<PolygonId> shown;
  for (PolygonId id = 0; id < mesh.polygons().size(); ++id) {
    if (mesh.polygon(id).is_players_floor() && !left_out.contains(id)) {
      shown.push_back(id);
    }
  }
  std::ranges::stable_sort(shown, {}, [&](PolygonId id) { return mesh.polygon(id).middle().y; });
  for (const PolygonId id : shown) {
    add(id, is_in_play(id));
  }
}

// Each cut goes as high as it can, so that it also parts as many later pairs as it can.
void StoreyMap::cut(std::vector<Overlap> overlaps) {
  // So that a floor that is a little uneven stays in one piece.
  constexpr float kMostUneven = 0.6F;
  const auto height = [&](PolygonId id) { return mesh_.polygon(id).middle().y; };
  std::ranges::sort(overlaps, {}, [&](const Overlap& pair) { return height(pair.over); });
  for (const auto& [under, over] : overlaps) {
    if (storeys_.back().starts_at <= height(under) && height(under) < height(over)) {
      const float halfway = (height(under) + height(over)) / 2;
      storeys_.push_back({.starts_at = std::max(halfway, height(over) - kMostUneven)});
    }
  }
}

void StoreyMap::add(PolygonId polygon, bool is_in_play) {
  const Polygon& shape = mesh_.polygon(polygon);
  const Box box = Convex(shape).box();
  box_ = {glm::min(box_.low, box.low), glm::max(box_.high, box.high)};
  Storey& storey = storeys_[storey_of(polygon)];
  if (!is_in_play) {
    storey.spare_floor.push_back(polygon);
    return;
  }
  storey.floor.push_back(polygon);
  storey.lowest = std::min(storey.lowest, shape.middle().y);
  storey.highest = std::max(storey.highest, shape.middle().y);
  const std::vector<Wall> walls = walls_of(mesh_, polygon);
  storey.walls.insert(storey.walls.end(), walls.begin(), walls.end());
}

std::size_t StoreyMap::storey_at_height(float height) const {
  return std::ranges::upper_bound(storeys_, height, {}, &Storey::starts_at) - storeys_.begin() - 1;
}

std::size_t StoreyMap::storey_of(PolygonId polygon) const {
  return storey_at_height(mesh_.polygon(polygon).middle().y);
}

std::size_t StoreyMap::storey_at(Vec3 point) const {
  const std::optional<Place> floor = mesh_.locate(point);
  return floor ? storey_of(floor->polygon) : storey_at_height(point.y);
}

}  // namespace ghould
