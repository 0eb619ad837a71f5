// The part of NavMesh that knows about doors and passages.

#include <algorithm>
#include <iterator>
#include <limits>
#include <numeric>

#include "protocol/nav/nav_buffer.h"
#include "protocol/nav/nav_mesh.h"
#include "protocol/nav/surface_walk.h"

namespace ghould {
namespace {

template <typename Id, typename XOf>
std::vector<Id> ids_along_x(std::size_t count, XOf x_of) {
  std::vector<Id> ids(count);
  std::iota(ids.begin(), ids.end(), Id{0});
  std::ranges::stable_sort(ids, {}, x_of);
  return ids;
}

template <typename Id, typename XOf>
std::span<const Id> ids_in_band(const std::vector<Id>& ids, XOf x_of, float middle, float reach) {
  return {std::ranges::lower_bound(ids, middle - reach, {}, x_of),
          std::ranges::upper_bound(ids, middle + reach, {}, x_of)};
}

auto centre_x(const std::vector<Door>& doors) {
  return [&](DoorId id) { return doors[id].centre.x; };
}

auto start_x(const std::vector<Passage>& passages) {
  return [&](PassageId id) { return passages[id].start.position.x; };
}

}  // namespace

void NavMesh::place_doors(const wire::NavMesh& stored) {
  constexpr float kNowhere = std::numeric_limits<float>::infinity();
  for (const wire::NavDoor& door : entries_of(stored.doors())) {
    doors_.push_back({.place = {Vec3(kNowhere)},
                      .centre = to_vec3(door.centre()),
                      .facing = {door.facing_x(), door.facing_z()},
                      .yaw = yaw_from_direction({door.facing_x(), door.facing_z()}),
                      .width = door.width(),
                      .height = door.height(),
                      .starts_open = door.starts_open()});
    widest_door_ = std::max(widest_door_, door.width());
  }
  for (PolygonId id = 0; id < polygons().size(); ++id) {
    if (polygon(id).door == kNoDoor) {
      continue;
    }
    require_sound(polygon(id).door < doors_.size(), "a polygon names a missing door");
    Door& door = doors_[polygon(id).door];
    const Place place = nearest_in(id, door.centre);
    if (polygon(id).size == kPlayerSize && glm::distance(place.position, door.centre) <
                                               glm::distance(door.place.position, door.centre)) {
      door.place = place;
    }
  }
  for (const Door& door : doors_) {
    require_sound(is_finite(door.place.position), "a door has no polygons");
  }
  doors_by_x_ = ids_along_x<DoorId>(doors_.size(), centre_x(doors_));
}

void NavMesh::place_passages() {
  const auto stored_in = [](const Sheet& sheet) {
    return entries_of(wire::GetNavMesh(sheet.bytes.data())->passages());
  };
  std::vector<wire::NavPassage> entries;
  for (const Sheet& sheet : sheets_) {
    std::ranges::copy(stored_in(sheet), std::back_inserter(entries));
  }
  passages_.resize(entries.size());
  for (PolygonId id = 0; id < polygons().size(); ++id) {
    const Polygon& shape = polygon(id);
    if (!shape.is_passage()) {
      continue;
    }
    require_sound(shape.end_any_link == shape.end_link + 2 && passages_[shape.passage].speed == 0,
                  "a link does not join two floors");
    const Link& back = link(shape.end_link);
    const Link& onward = link(shape.end_link + 1);
    passages_[shape.passage] = {id, place_in(back.to, back.left), place_in(onward.to, onward.left),
                                entries[shape.passage].speed()};
  }
  for (const Passage& passage : passages_) {
    require_sound(passage.speed > 0, "a link starts where there is no floor");
  }
  passages_by_x_ = ids_along_x<PassageId>(stored_in(sheets_.front()).size(), start_x(passages_));
}

std::optional<DoorId> NavMesh::door_near(const Place& place, float reach) const {
  constexpr float kSameFloor = 1.5F;
  const Vec3 point = place.position;
  std::optional<DoorId> nearest;
  float least = reach * reach;
  for (const DoorId id :
       ids_in_band(doors_by_x_, centre_x(doors_), point.x, reach + widest_door_ / 2)) {
    const float squared = doors_[id].distance_squared_to_leaf(plan(point));
    if (squared <= least && std::abs(doors_[id].centre.y - point.y) <= kSameFloor) {
      least = squared;
      nearest = id;
    }
  }
  return nearest;
}

const Passage* NavMesh::passage_near(const Place& place) const {
  constexpr float kReach = 0.8F;
  // A corner may be in the way, but a wall would leave at least two radii to go.
  const auto walks_to = [&](Vec2 start) {
    const Walk walk = walk_straight(*this, place.polygon, plan(place.position), start);
    return glm::distance(walk.end, start) <= agent_radius();
  };
  const Passage* nearest = nullptr;
  float least = kReach;
  for (const PassageId id :
       ids_in_band(passages_by_x_, start_x(passages_), place.position.x, kReach)) {
    const Vec3 start = passages_[id].start.position;
    if (const float distance = glm::distance(start, place.position);
        distance <= least && walks_to(plan(start))) {
      least = distance;
      nearest = &passages_[id];
    }
  }
  return nearest;
}

}  // namespace ghould
