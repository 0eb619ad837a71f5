#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "protocol/geometry.h"
#include "protocol/nav/surface.h"
#include "protocol/random.h"

class dtNavMeshQuery;

namespace ghould {

// A point that is known to be on the navmesh.
struct Place {
  Vec3 position{};
  PolygonId polygon = 0;

  bool operator==(const Place&) const = default;
};

// Where one can walk. It never changes, so matches and threads may share it.
class NavMesh {
 public:
  // `bytes` is a nav_mesh.fbs buffer, and need not be trusted. Throws Error.
  explicit NavMesh(std::vector<std::uint8_t> bytes);

  std::span<const std::uint8_t> bytes() const { return bytes_; }
  float agent_radius() const;
  const dtNavMesh& detour() const { return *detour_; }

  std::span<const Polygon> polygons() const { return surface_.polygons; }
  std::span<const Link> links() const { return surface_.links; }
  const Polygon& polygon(PolygonId id) const { return surface_.polygons[id]; }
  const Link& link(LinkId id) const { return surface_.links[id]; }
  const Facet& facet(FacetId id) const { return surface_.facets[id]; }
  std::optional<LinkId> link_ending_at(PolygonId polygon, Side side, Vec2 point) const {
    return surface_.link_ending_at(polygon, side, point);
  }
  PolygonId polygon_of(std::uint32_t detour_ref) const;

  // The facet of `polygon` that is under `point`, or else the nearest one.
  FacetId facet_at(PolygonId polygon, Vec2 point) const;
  // Gives a point in `polygon` the height of the floor there.
  Place place_in(PolygonId polygon, Vec2 point) const;

  // The floor that someone who names `point` means: within 2 m to the side and 3 m in height, and
  // rather below the point than above it.
  std::optional<Place> locate(Vec3 point) const;
  Place nearest_on_island(IslandId island, Vec3 point) const;

  IslandId island_count() const { return surface_.island_count; }
  IslandId island_of(const Place& place) const { return polygon(place.polygon).island; }
  IslandId largest_island() const { return largest_island_; }
  // In square metres of ground plan.
  double area(IslandId island) const { return islands_[island].back().area_so_far; }
  // Every square metre of the island is equally likely.
  Place random_place(IslandId island, Random& random) const;

 private:
  struct IslandPart {
    PolygonId polygon = 0;
    double area_so_far = 0;
  };

  Place nearest_in(PolygonId polygon, Vec3 point) const;
  template <typename Visit>
  void for_polygons_near(Vec3 point, Vec3 reach, Visit visit) const;

  std::vector<std::uint8_t> bytes_;
  std::shared_ptr<const dtNavMesh> detour_;
  std::shared_ptr<const dtNavMeshQuery> boxes_;  // only for queries by box, which keep no state
  Surface surface_;
  std::vector<std::vector<IslandPart>> islands_;
  IslandId largest_island_ = 0;
};

}  // namespace ghould
