#include "server/page/floor_plan.h"

#include <nlohmann/json.hpp>

#include "server/page/chronicle.h"

namespace ghould {
namespace {

void add_point(Channel::Values& numbers, Vec3 point) {
  numbers.insert(numbers.end(), {page_units(point.x), page_units(point.z)});
}

// The height of the middle of its floor, by area.
float usual_height(const Storey& storey, const NavMesh& nav) {
  std::vector<float> area_so_far{0};
  for (const PolygonId id : storey.floor) {
    const Box box = Convex(nav.polygon(id)).box();
    area_so_far.push_back(area_so_far.back() + (box.high.x - box.low.x) * (box.high.y - box.low.y));
  }
  const auto middle =
      std::upper_bound(area_so_far.begin(), area_so_far.end() - 1, area_so_far.back() / 2);
  return storey.floor.empty()
             ? 0
             : nav.polygon(storey.floor[middle - area_so_far.begin() - 1]).middle().y;
}

}  // namespace

nlohmann::json storeys_json(const StoreyMap& map, const NavMesh& nav) {
  const auto outlines = [&](std::span<const PolygonId> polygons) {
    std::vector<Channel::Values> all;
    for (const PolygonId id : polygons) {
      Channel::Values& outline = all.emplace_back();
      const Polygon& polygon = nav.polygon(id);
      for (const Vec3 corner : std::span(polygon.corners).first(polygon.corner_count)) {
        add_point(outline, corner);
      }
    }
    return all;
  };
  nlohmann::json storeys = nlohmann::json::array();
  for (const Storey& storey : map.storeys()) {
    std::vector<Channel::Values> edges;
    for (const Wall& wall : storey.walls) {
      add_point(edges.emplace_back(), wall.start);
      add_point(edges.back(), wall.end);
    }
    storeys.push_back({{"height", page_units(usual_height(storey, nav))},
                       {"floor", outlines(storey.floor)},
                       {"spare", outlines(storey.spare_floor)},
                       {"edges", edges}});
  }
  return storeys;
}

nlohmann::json doors_json(const StoreyMap& map, const NavMesh& nav) {
  nlohmann::json doors = nlohmann::json::array();
  for (DoorId id = 0; const Door& door : nav.doors()) {
    Channel::Values face;
    add_point(face, door.centre - at_height(door.half_leaf(), 0));
    add_point(face, door.centre + at_height(door.half_leaf(), 0));
    face.insert(face.end(), {page_units(door.centre.y), page_units(door.centre.y + door.height)});
    doors.push_back(
        {{"id", Doors::entity_of(id++)}, {"face", face}, {"storey", map.storey_at(door.centre)}});
  }
  return doors;
}

}  // namespace ghould
