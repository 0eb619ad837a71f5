#pragma once

#include <cstdint>
#include <functional>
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
  Yaw yaw = 0;    // the same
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

// The room that a body needs, in metres.
struct BodySize {
  float radius = 0;
  float height = 0;

  bool operator==(const BodySize&) const = default;
};

constexpr std::size_t kMaxSizes = 8;

// Where one can walk. It never changes, so matches and threads may share it.
//
// Each body size has polygons, rooms and islands of its own, numbered on from the players' and
// joined to no others. So a walk or a route that starts on the floor of one size stays on it.
class NavMesh {
 public:
  // A nav_mesh.fbs buffer, which need not be trusted.
  using Bytes = std::vector<std::uint8_t>;

  // The players' floor, with the doors, and then that of each larger size. Throws Error.
  explicit NavMesh(Bytes bytes, std::vector<Bytes> larger_sizes = {});
  NavMesh with_size(Bytes larger_size) const;

  std::span<const std::uint8_t> bytes(SizeId size = kPlayerSize) const {
    return sheets_[size].bytes;
  }
  // These two are the players'.
  float agent_radius() const { return size(kPlayerSize).radius; }
  const dtNavMesh& detour() const { return *sheets_.front().detour; }

  SizeId size_count() const { return static_cast<SizeId>(sheets_.size()); }
  BodySize size(SizeId id) const { return sheets_[id].size; }
  SizeId size_of(const Place& place) const { return polygon(place.polygon).size; }
  // A smaller body goes only where a player can.
  BodySize at_least_a_player(BodySize body) const;
  SizeId size_nearest(BodySize body) const;
  // Where a body of `size` stands to be at `place`: there, or as near as the walls let it. Where it
  // does not fit, as in a cupboard, this gives the players' floor, which it can never reach.
  Place for_size(SizeId size, const Place& place, const DoorStates& doors) const {
    return size_count() == 1 || size_of(place) == size ? place : for_other_size(size, place, doors);
  }
  // The same, but where it does not fit, the nearest floor on which it does.
  Place settle(SizeId size, const Place& place, const DoorStates& doors) const;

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

  // The players' floor that someone who names `point` means: within 2 m to the side and 3 m in
  // height, and rather below the point than above it.
  std::optional<Place> locate(Vec3 point) const;
  // Like locate(), these give floor and never a passage.
  Place nearest_on_island(IslandId island, Vec3 point) const;
  // `allowed_by_room` has an entry for each room, and is not zero for some room with floor.
  Place nearest_in_rooms(std::span<const std::uint8_t> allowed_by_room, Vec3 point) const;

  IslandId island_count() const { return surface_.island_count; }
  IslandId island_of(const Place& place) const { return polygon(place.polygon).island; }
  IslandId largest_island(SizeId size = kPlayerSize) const { return sheets_[size].largest_island; }
  // In square metres of ground plan, without doorways.
  double area(IslandId island) const { return islands_[island].back().area_so_far; }
  // Of all the players' islands together.
  double walkable_area() const;
  // Every square metre of the island is equally likely. Doorways are left out.
  Place random_place(IslandId island, Random& random) const;

  RoomId room_count() const { return surface_.room_count; }
  RoomId room_of(const Place& place) const { return polygon(place.polygon).room; }
  IslandId island_of_room(RoomId room) const {
    return polygon(rooms_[room].front().polygon).island;
  }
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

  // What Detour holds for one size.
  struct Sheet {
    Bytes bytes;
    BodySize size;
    std::shared_ptr<const dtNavMesh> detour;
    std::shared_ptr<const dtNavMeshQuery> boxes;  // only for queries by box, which keep no state
    std::size_t first_tile = 0;
    IslandId largest_island = 0;
  };

  void add_sheet(Bytes bytes);
  void gather_parts();
  void place_doors(const wire::NavMesh& stored);
  void place_passages();

  Place nearest_in(PolygonId polygon, Vec3 point) const;
  Place nearest_for(SizeId size, Vec3 point) const;
  Place for_other_size(SizeId wanted, const Place& place, const DoorStates& doors) const;
  template <typename Allowed>
  Place nearest_among(Allowed allowed, std::span<const Parts> groups, Vec3 point) const;
  // Pass a lambda through std::ref, which never allocates.
  void for_polygons_near(SizeId size, Vec3 point, Vec3 reach,
                         const std::function<void(PolygonId)>& visit) const;
  Place random_place_among(const Parts& parts, Random& random) const;

  std::vector<Sheet> sheets_;  // by SizeId
  Surface surface_;
  std::vector<Parts> islands_;
  std::vector<Parts> rooms_;
  std::vector<Door> doors_;
  std::vector<Passage> passages_;
  // In order along X, so that a search looks only at a narrow band of the level.
  std::vector<DoorId> doors_by_x_;
  std::vector<PassageId> passages_by_x_;
  float widest_door_ = 0;
};

}  // namespace ghould
