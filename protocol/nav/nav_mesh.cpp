#include "protocol/nav/nav_mesh.h"

#include <algorithm>
#include <limits>
#include <utility>

#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>
#include <glm/gtc/type_ptr.hpp>

#include "protocol/nav/detour_tiles.h"
#include "protocol/nav/nav_buffer.h"

namespace ghould {
namespace {

constexpr float kFar = std::numeric_limits<float>::infinity();

// Of the triangle that corners 0, `corner - 1` and `corner` make.
float fan_area(const Polygon& polygon, std::size_t corner) {
  const auto& corners = polygon.corners;
  return std::abs(
             leftness(plan(corners[corner - 1] - corners[0]), plan(corners[corner] - corners[0]))) /
         2;
}

float area_of(const Polygon& polygon) {
  float area = 0;
  for (std::size_t corner = 2; corner < polygon.corner_count; ++corner) {
    area += fan_area(polygon, corner);
  }
  return area;
}

std::shared_ptr<const dtNavMeshQuery> box_query(const dtNavMesh& detour) {
  constexpr int kFewestNodes = 4;
  auto query = std::make_shared<dtNavMeshQuery>();
  query->init(&detour, kFewestNodes);
  return query;
}

}  // namespace

NavMesh::NavMesh(Bytes bytes, std::vector<Bytes> larger_sizes) {
  require_sound(larger_sizes.size() < kMaxSizes, "it has too many body sizes");
  add_sheet(std::move(bytes));
  for (Bytes& larger : larger_sizes) {
    add_sheet(std::move(larger));
  }
  place_doors(*wire::GetNavMesh(sheets_.front().bytes.data()));
  place_passages();
  gather_parts();
  for (IslandId island = 0; island < island_count(); ++island) {
    IslandId& largest = sheets_[polygon(islands_[island].front().polygon).size].largest_island;
    largest = area(island) > area(largest) ? island : largest;
  }
}

void NavMesh::add_sheet(Bytes bytes) {
  const auto detour = build_detour_tiles(bytes);
  const wire::NavMesh& stored = *wire::GetNavMesh(bytes.data());
  Surface surface(*detour, stored);
  const SizeId id = size_count();
  sheets_.push_back({.bytes = std::move(bytes),
                     .size = {stored.agent_radius(), stored.agent_height()},
                     .detour = detour,
                     .boxes = box_query(*detour),
                     .first_tile = surface_.first_polygon_of_tile.size(),
                     .largest_island = island_count()});
  if (id == kPlayerSize) {
    surface_ = std::move(surface);
  } else {
    surface_.append(surface, id);
  }
}

// Doors and passages come last and count for no area, so a random draw never gets as far as them.
void NavMesh::gather_parts() {
  islands_.resize(island_count());
  rooms_.resize(room_count());
  for (const bool plain_floor : {true, false}) {
    for (PolygonId id = 0; id < polygons().size(); ++id) {
      const Polygon& shape = polygon(id);
      if (plain_floor != (shape.door == kNoDoor && !shape.is_passage())) {
        continue;
      }
      for (Parts* parts : {&islands_[shape.island], &rooms_[shape.room]}) {
        const double before = parts->empty() ? 0 : parts->back().area_so_far;
        parts->push_back({id, before + (plain_floor ? area_of(shape) : 0)});
      }
    }
  }
}

double NavMesh::walkable_area() const {
  double sum = 0;
  for (const Parts& parts : islands_) {
    sum += polygon(parts.front().polygon).size == kPlayerSize ? parts.back().area_so_far : 0;
  }
  return sum;
}

PolygonId NavMesh::polygon_of(std::uint32_t detour_ref) const {
  return surface_.polygon_of(detour(), detour_ref);
}

FacetId NavMesh::facet_at(PolygonId polygon, Vec2 point) const {
  const Polygon& shape = surface_.polygons[polygon];
  FacetId nearest = shape.first_facet;
  if (shape.end_facet == nearest + 1) {
    return nearest;
  }
  float least_outside = kFar;
  for (FacetId id = shape.first_facet; id < shape.end_facet && least_outside > 0; ++id) {
    const Outline& triangle = facet(id).outline;
    const float outside =
        std::max({triangle.distance_outside(0, point), triangle.distance_outside(1, point),
                  triangle.distance_outside(2, point)});
    if (outside < least_outside) {
      least_outside = outside;
      nearest = id;
    }
  }
  return nearest;
}

Place NavMesh::place_in(PolygonId polygon, Vec2 point) const {
  return {at_height(point, facet(facet_at(polygon, point)).height_at(point)), polygon};
}

Place NavMesh::nearest_in(PolygonId polygon, Vec3 point) const {
  const Polygon& shape = surface_.polygons[polygon];
  const Vec2 wanted = plan(point);
  bool inside = true;
  for (std::size_t edge = 0; edge < shape.corner_count; ++edge) {
    inside = inside && shape.outline.distance_outside(edge, wanted) < 0;
  }
  return place_in(polygon, inside ? wanted : shape.nearest_on_outline(wanted));
}

void NavMesh::for_polygons_near(SizeId size, Vec3 point, Vec3 reach,
                                const std::function<void(PolygonId)>& visit) const {
  struct Visitor final : dtPolyQuery {
    void process(const dtMeshTile* /*tile*/, dtPoly** /*polygons*/, dtPolyRef* refs,
                 int count) override {
      std::ranges::for_each(std::span(refs, count), std::ref(visit_ref));
    }
    std::function<void(dtPolyRef)> visit_ref;
  } visitor;
  const Sheet& sheet = sheets_[size];
  const auto visit_ref = [&](dtPolyRef ref) {
    visit(surface_.polygon_of(*sheet.detour, ref, sheet.first_tile));
  };
  visitor.visit_ref = std::ref(visit_ref);
  const dtQueryFilter filter;
  sheet.boxes->queryPolygons(glm::value_ptr(point), glm::value_ptr(reach), &filter, &visitor);
}

std::optional<Place> NavMesh::locate(Vec3 point) const {
  constexpr Vec3 kReach{2, 3, 2};
  // A point is put on or over its floor, so floor that is higher up is likelier a table or a roof.
  constexpr float kWeightAbove = 3;
  constexpr float kWeightBelow = 0.5F;
  std::optional<Place> best;
  if (!is_finite(point) || glm::length(point) > 2 * kMaxCoordinate) {
    return best;
  }
  float best_score = kFar;
  const auto consider = [&](PolygonId id) {
    const Place place = nearest_in(id, point);
    Vec3 offset = place.position - point;
    if (glm::length(plan(offset)) > kReach.x || std::abs(offset.y) > kReach.y) {
      return;
    }
    offset.y *= offset.y > 0 ? kWeightAbove : kWeightBelow;
    if (length_squared(offset) < best_score) {
      best_score = length_squared(offset);
      best = place;
    }
  };
  for_polygons_near(kPlayerSize, point, kReach, std::ref(consider));
  return best;
}

// `groups` hold every polygon that is allowed, and each is allowed as a whole or not at all.
template <typename Allowed>
Place NavMesh::nearest_among(Allowed allowed, std::span<const Parts> groups, Vec3 point) const {
  constexpr float kFirstReach = 4;
  constexpr float kLastReach = 64;
  Place best;
  float best_distance = kFar;
  const auto consider = [&](PolygonId id) {
    if (allowed(polygon(id)) && !polygon(id).is_passage()) {
      const Place place = nearest_in(id, point);
      if (const float distance = glm::distance(place.position, point); distance < best_distance) {
        best_distance = distance;
        best = place;
      }
    }
  };
  for (float reach = kFirstReach; reach <= kLastReach; reach *= 2) {
    for (SizeId size = 0; size < size_count(); ++size) {
      for_polygons_near(size, point, Vec3(reach), std::ref(consider));
    }
    if (best_distance <= reach) {
      return best;
    }
  }
  for (const Parts& parts : groups) {
    if (allowed(polygon(parts.front().polygon))) {
      std::ranges::for_each(parts, consider, &Part::polygon);
    }
  }
  return best;
}

Place NavMesh::nearest_on_island(IslandId island, Vec3 point) const {
  return nearest_among([&](const Polygon& shape) { return shape.island == island; },
                       {&islands_[island], 1}, point);
}

Place NavMesh::nearest_in_rooms(std::span<const std::uint8_t> allowed_by_room, Vec3 point) const {
  return nearest_among([&](const Polygon& shape) { return allowed_by_room[shape.room] != 0; },
                       rooms_, point);
}

Place NavMesh::nearest_for(SizeId size, Vec3 point) const {
  return nearest_among([&](const Polygon& shape) { return shape.size == size; }, islands_, point);
}

Place NavMesh::random_place(IslandId island, Random& random) const {
  return random_place_among(islands_[island], random);
}

Place NavMesh::random_place_in_room(RoomId room, Random& random) const {
  return random_place_among(rooms_[room], random);
}

Place NavMesh::random_place_among(const Parts& parts, Random& random) const {
  const auto part = std::ranges::lower_bound(parts, parts.back().area_so_far * random.fraction(),
                                             {}, &Part::area_so_far);
  const Polygon& shape = polygon(part->polygon);
  if (shape.is_passage()) {
    return passages_[shape.passage].start;
  }
  float area_left = area_of(shape) * random.fraction();
  std::size_t corner = 2;
  for (; corner + 1 < shape.corner_count && area_left > fan_area(shape, corner); ++corner) {
    area_left -= fan_area(shape, corner);
  }
  Vec2 weights;
  weights.x = random.fraction();
  weights.y = random.fraction();
  if (weights.x + weights.y > 1) {
    weights = 1.0F - weights;
  }
  const Vec2 apex = plan(shape.corners[0]);
  return place_in(part->polygon, apex + (plan(shape.corners[corner - 1]) - apex) * weights.x +
                                     (plan(shape.corners[corner]) - apex) * weights.y);
}

}  // namespace ghould
