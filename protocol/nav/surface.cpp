#include "protocol/nav/surface.h"

#include <algorithm>
#include <numeric>
#include <span>

#include <DetourNavMesh.h>

#include "protocol/nav/nav_buffer.h"
#include "protocol/nav/surface_links.h"
#include "protocol/nav/surface_shapes.h"

namespace ghould {
namespace {

// Numbers the groups of polygons that are connected by links which `joins` accepts.
template <typename Joins>
std::uint32_t number_groups(Surface& surface, std::uint32_t Polygon::*number, Joins joins) {
  std::uint32_t count = 0;
  std::vector<bool> reached(surface.polygons.size());
  std::vector<PolygonId> frontier;
  for (PolygonId seed = 0; seed < surface.polygons.size(); ++seed) {
    if (reached[seed]) {
      continue;
    }
    reached[seed] = true;
    frontier.push_back(seed);
    while (!frontier.empty()) {
      Polygon& polygon = surface.polygons[frontier.back()];
      frontier.pop_back();
      polygon.*number = count;
      for (LinkId id = polygon.first_link; id < polygon.end_any_link; ++id) {
        if (const Link& link = surface.links[id]; !reached[link.to] && joins(link)) {
          reached[link.to] = true;
          frontier.push_back(link.to);
        }
      }
    }
    ++count;
  }
  return count;
}

}  // namespace

Vec2 Polygon::nearest_on_outline(Vec2 point) const {
  Vec2 nearest = plan(corners[0]);
  Vec2 start = plan(corners[corner_count - 1]);
  for (const Vec3 corner : std::span(corners).first(corner_count)) {
    const Vec2 end = plan(corner);
    const Vec2 on_edge = start + (end - start) * nearest_fraction(start, end, point);
    if (length_squared(on_edge - point) < length_squared(nearest - point)) {
      nearest = on_edge;
    }
    start = end;
  }
  return nearest;
}

Vec3 Polygon::middle() const {
  return std::accumulate(corners.begin(), corners.begin() + corner_count, Vec3(0)) /
         static_cast<float>(corner_count);
}

Surface::Surface(const dtNavMesh& detour, const wire::NavMesh& stored)
    : passage_count(static_cast<PassageId>(entries_of(stored.passages()).size())) {
  for (int tile_index = 0; tile_index < detour.getMaxTiles(); ++tile_index) {
    const dtMeshTile& tile = *detour.getTile(tile_index);
    const auto* doors = stored.tiles()->Get(tile_index)->polygon_doors();
    first_polygon_of_tile.push_back(static_cast<PolygonId>(polygons.size()));
    for (int index = 0; index < tile.header->polyCount; ++index) {
      Polygon& polygon = polygons.emplace_back();
      polygon.detour_ref = detour.getPolyRefBase(&tile) | index;
      polygon.corner_count = tile.polys[index].vertCount;
      polygon.first_facet = static_cast<FacetId>(facets.size());
      if (index < tile.header->offMeshBase) {
        polygon.door = doors == nullptr ? kNoDoor : doors->Get(index);
        shape_floor(detour, tile, index, polygon, facets);
      } else {
        shape_passage(tile, index, polygon, facets);
      }
      polygon.end_facet = static_cast<FacetId>(facets.size());
    }
  }
  link_polygons(detour, *this);
  for (const Polygon& polygon : polygons) {
    const auto exits =
        std::span(links).subspan(polygon.first_link, polygon.end_link - polygon.first_link);
    for (FacetId facet = polygon.first_facet; facet < polygon.end_facet; ++facet) {
      mark_edges(polygon, exits, facets[facet]);
    }
  }
  island_count = number_groups(*this, &Polygon::island, [](const Link&) { return true; });
  room_count = number_groups(*this, &Polygon::room, [&](const Link& link) {
    return !link.joins_passage && link.door == kNoDoor && links[link.reverse].door == kNoDoor;
  });
}

void Surface::append(const Surface& other, SizeId size) {
  const auto polygons_before = static_cast<PolygonId>(polygons.size());
  const auto links_before = static_cast<LinkId>(links.size());
  const auto facets_before = static_cast<FacetId>(facets.size());
  for (Polygon polygon : other.polygons) {
    polygon.first_link += links_before;
    polygon.end_link += links_before;
    polygon.end_any_link += links_before;
    polygon.first_facet += facets_before;
    polygon.end_facet += facets_before;
    polygon.island += island_count;
    polygon.room += room_count;
    polygon.passage += polygon.is_passage() ? passage_count : 0;
    polygon.size = size;
    polygons.push_back(polygon);
  }
  for (Link link : other.links) {
    link.to += polygons_before;
    link.reverse += links_before;
    links.push_back(link);
  }
  facets.insert(facets.end(), other.facets.begin(), other.facets.end());
  for (const PolygonId first : other.first_polygon_of_tile) {
    first_polygon_of_tile.push_back(polygons_before + first);
  }
  island_count += other.island_count;
  room_count += other.room_count;
  passage_count += other.passage_count;
}

std::optional<LinkId> Surface::link_ending_at(PolygonId polygon, Side side, Vec2 point) const {
  for (LinkId link = polygons[polygon].first_link; link < polygons[polygon].end_link; ++link) {
    if (links[link].end(side) == point) {
      return link;
    }
  }
  return std::nullopt;
}

PolygonId Surface::polygon_of(const dtNavMesh& detour, std::uint32_t detour_ref,
                              std::size_t first_tile) const {
  return first_polygon_of_tile[first_tile + detour.decodePolyIdTile(detour_ref)] +
         detour.decodePolyIdPoly(detour_ref);
}

}  // namespace ghould
