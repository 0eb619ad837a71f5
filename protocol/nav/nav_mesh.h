#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "protocol/geometry.h"
#include "protocol/nav/door_states.h"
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

// Its polygons are a strip across the opening, which nobody can enter while it is shut.
struct Door {
  Place place;    // on the floor, in the door's polygons
  Vec3 centre{};  // of the foot of the leaf
  Vec2 facing{};  // the way through it
  float width = 0;
  float height = 0;
  bool starts_open = false;

  // From the centre to one edge of the leaf.
  Vec2 half_leaf() const { return Vec2(facing.y, -facing.x) * (width / 2); }
  float distance_squared_to_leaf(Vec2 point) const {
    return distance_squared_to_segment(-half_leaf(), half_leaf(), point - plan(centre));
  }
};

// One direction of what a level file calls a link: a drop, a ladder or a vent.
struct Passage {
  PolygonId polygon = 0;
  Place start;
  Place end;
  float speed = 0;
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
  // Like locate(), these give floor and never a passage.
  Place nearest_on_island(IslandId island, Vec3 point) const;
  // `allowed_by_room` has an entry for each room, and is not zero for some room with floor.
  Place nearest_in_rooms(std::span<const std::uint8_t> allowed_by_room, Vec3 point) const;

  IslandId island_count() const { return surface_.island_count; }
  IslandId island_of(const Place& place) const { return polygon(place.polygon).island; }
  IslandId largest_island() const { return largest_island_; }
  // In square metres of ground plan, without doorways.
  double area(IslandId island) const { return islands_[island].back().area_so_far; }
  // Every square metre of the island is equally likely. Doorways are left out.
  Place random_place(IslandId island, Random& random) const;

  RoomId room_count() const { return surface_.room_count; }
  RoomId room_of(const Place& place) const { return polygon(place.polygon).room; }
  // 0 for a door or a passage.
  double room_area(RoomId room) const { return rooms_[room].back().area_so_far; }
  Place random_place_in_room(RoomId room, Random& random) const;

  std::span<const Door> doors() const { return doors_; }
  std::span<const Passage> passages() const { return passages_; }
  // Null on the floor.
  const Passage* passage_of(const Place& place) const {
    return polygon(place.polygon).is_passage() ? &passages_[polygon(place.polygon).passage]
                                               : nullptr;
  }
  // The place itself or, in a passage, where that ends.
  Place footing(const Place& place) const {
    const Passage* passage = passage_of(place);
    return passage != nullptr ? passage->end : place;
  }
  // The door on the same floor whose leaf is nearest, if that is within `reach`.
  std::optional<DoorId> door_near(const Place& place, float reach) const;
  // The passage whose start is nearest, if that is within 0.8 m and not behind a wall. Else null.
  const Passage* passage_near(const Place& place) const;

 private:
  struct Part {
    PolygonId polygon = 0;
    double area_so_far = 0;
  };
  // The polygons of an island or a room.
  using Parts = std::vector<Part>;

  void gather_parts();
  void place_doors(const wire::NavMesh& stored);
  void place_passages(const wire::NavMesh& stored);

  Place nearest_in(PolygonId polygon, Vec3 point) const;
  template <typename Allowed>
  Place nearest_among(Allowed allowed, std::span<const Parts> groups, Vec3 point) const;
  template <typename Visit>
  void for_polygons_near(Vec3 point, Vec3 reach, Visit visit) const;
  Place random_place_among(const Parts& parts, Random& random) const;

  std::vector<std::uint8_t> bytes_;
  std::shared_ptr<const dtNavMesh> detour_;
  std::shared_ptr<const dtNavMeshQuery> boxes_;  // only for queries by box, which keep no state
  Surface surface_;
  std::vector<Parts> islands_;
  std::vector<Parts> rooms_;
  IslandId largest_island_ = 0;
  std::vector<Door> doors_;
  std::vector<Passage> passages_;
  // In order along X, so that a search looks only at a narrow band of the level.
  std::vector<DoorId> doors_by_x_;
  std::vector<PassageId> passages_by_x_;
  float widest_door_ = 0;
};

}  // namespace ghould
