#include "server/level/passages.h"

#include "protocol/nav/detour_tiles.h"
#include "protocol/nav/nav_buffer.h"
#include "server/level/blame.h"

namespace ghould {
namespace {

// A point on the outline would leave Detour free to pick the polygon or the tile next door.
Vec3 just_inside(const NavMesh& floor, const Place& place) {
  constexpr float kInset = 0.02F;
  const Polygon& polygon = floor.polygon(place.polygon);
  const Vec2 point = plan(place.position);
  if (glm::distance(polygon.nearest_on_outline(point), point) >= kInset) {
    return place.position;
  }
  Vec2 inwards{};
  for (const Vec3 corner : std::span(polygon.corners).first(polygon.corner_count)) {
    inwards += (plan(corner) - point) / static_cast<float>(polygon.corner_count);
  }
  const Vec2 step = inwards * kInset / std::max(kInset, glm::length(inwards));
  return floor.place_in(place.polygon, point + step).position;
}

Vec3 end_on_floor(const Marker& link, const char* key, Vec3 point, const NavMesh& floor) {
  const auto place = floor.locate(point);
  if (!place) {
    throw MarkerError("{}: there is no walkable floor near the link's '{}', [{:g}, {:g}, {:g}]",
                      link.origin, key, point.x, point.y, point.z);
  }
  // It would be a way into the door's polygons while the door is shut.
  if (floor.polygon(place->polygon).door != kNoDoor) {
    throw MarkerError("{}: the link's '{}' is in a doorway. Move it clear of the door", link.origin,
                      key);
  }
  return just_inside(floor, *place);
}

constexpr float kShortestLink = 0.1F;

float tile_width(const TileGrid& grid) {
  return static_cast<float>(grid.tile_cells) * grid.settings.cell_size;
}

bool tiles_touch(Vec3 start, Vec3 end, const TileGrid& grid) {
  const auto tile_at = [&](Vec3 point) {
    return glm::floor((plan(point) - grid.origin) / tile_width(grid));
  };
  return glm::all(glm::lessThanEqual(glm::abs(tile_at(end) - tile_at(start)), Vec2(1)));
}

void add_each_way(const Marker& link, Vec3 start, Vec3 end,
                  std::vector<wire::NavPassage>& passages) {
  const LinkStyle style = link_style(link);
  passages.emplace_back(to_point(start), to_point(end), style.speed);
  if (!style.one_way) {
    passages.emplace_back(to_point(end), to_point(start), style.speed);
  }
}

}  // namespace

void add_passages(const Marker& link, const NavMesh& floor, const TileGrid& grid,
                  std::vector<wire::NavPassage>& passages) {
  const Vec3 start = end_on_floor(link, "at", *link.at, floor);
  const Vec3 end = end_on_floor(link, "to", *link.to, floor);
  if (glm::distance(start, end) < kShortestLink) {
    throw MarkerError(
        "{}: both ends of the link come to the same point of the floor, [{:.1f}, {:.1f}, {:.1f}]",
        link.origin, end.x, end.y, end.z);
  }
  if (!tiles_touch(start, end, grid)) {
    throw MarkerError(
        "{}: the link is too long, at {:.0f} m. In this level, keep links within {:.0f} m",
        link.origin, glm::distance(start, end), std::floor(tile_width(grid)));
  }
  add_each_way(link, start, end, passages);
  if (passages.size() > kMaxPassages) {
    throw MarkerError("{}: a level may have at most {} links, with a two-way link counted twice",
                      link.origin, kMaxPassages);
  }
}

void add_passages_for(SizeId size, const Marker& link, const NavMesh& floors, const TileGrid& grid,
                      std::vector<wire::NavPassage>& passages) {
  const auto with_room = [&](Vec3 point) -> std::optional<Vec3> {
    const std::optional<Place> players = floors.locate(point);
    const Place place = players ? floors.for_size(size, *players, {}) : Place{};
    if (floors.size_of(place) != size || floors.polygon(place.polygon).door != kNoDoor) {
      return std::nullopt;
    }
    return just_inside(floors, place);
  };
  const auto start = with_room(*link.at);
  const auto end = with_room(*link.to);
  if (link.type != "vent" && start && end && glm::distance(*start, *end) >= kShortestLink &&
      tiles_touch(*start, *end, grid)) {
    add_each_way(link, *start, *end, passages);
  }
}

}  // namespace ghould
