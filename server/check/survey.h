#pragma once

#include <functional>
#include <memory>
#include <set>
#include <vector>

#include "server/sim/stage.h"
#include "server/world/reach.h"
#include "server/world/router.h"

namespace ghould {

// Who can get where, with the doors as the level starts.
class Survey {
 public:
  using Rooms = std::vector<std::uint8_t>;  // by room, whether it is reached

  // Monsters of one type that can all get to each other.
  struct Pack {
    const Site* site = nullptr;  // the first of them
    Place start;                 // on the floor of their size
    Rooms rooms;
  };

  // Connected polygons of the players' floor, the largest first.
  struct Region {
    std::vector<PolygonId> polygons;
    float area = 0;
  };

  explicit Survey(std::shared_ptr<const Stage> stage);

  const std::shared_ptr<const Stage>& shared_stage() const { return stage_; }
  const Stage& stage() const { return *stage_; }
  const NavMesh& nav() const { return stage_->nav(); }

  // One site for each marker of the kind that says where it is.
  std::vector<const Site*> placed(MarkerKind kind) const;
  // The one with the most markers, a spawn counting twice, or, of those, the most floor.
  IslandId main_island() const { return main_island_; }
  const std::set<IslandId>& islands_in_play() const { return in_play_; }
  const Rooms& players_rooms() const { return players_rooms_; }
  const std::vector<Pack>& packs() const { return packs_; }

  // Where a monster starts, on the floor of its size. For one that may start anywhere, a sample.
  Place start_of(const Site& monster) const;
  // `to` is on the players' floor, and `from` on that of any size.
  bool connects(const Place& from, const Place& to, bool opens_doors);
  // Both are on the floor of one size.
  bool connects_both_ways(const Place& one, const Place& other, bool opens_doors);
  Rooms rooms_from(const Place& from, bool opens_doors);
  // Whether `place`, on the players' floor, is in `rooms` for a body of that size.
  bool covers(const Rooms& rooms, SizeId size, const Place& place) const;
  // The same for the middle of a polygon, and quicker.
  bool covers(const Rooms& rooms, SizeId size, PolygonId polygon) const {
    return rooms[rooms_at_middles_[size][polygon]] != 0;
  }
  // The first point of a player's route that the monster at `from` cannot get to, doors aside.
  std::optional<Place> pinch_between(const Place& from, const Place& to);
  // The players' floor whose polygons are `wanted`.
  std::vector<Region> regions(const std::function<bool(PolygonId)>& wanted) const;
  Place middle_of(PolygonId polygon) const;

 private:
  void find_islands();
  void find_players_rooms();
  void find_packs();
  void find_rooms_at_middles();

  std::shared_ptr<const Stage> stage_;
  Doors doors_;
  Reach reach_;
  Router router_;
  IslandId main_island_ = 0;
  std::set<IslandId> in_play_;
  Rooms players_rooms_;
  std::vector<Pack> packs_;
  std::vector<std::vector<RoomId>> rooms_at_middles_;  // by size, and then by polygon
};

// Adds the rooms of `more` to `rooms`, which may be empty.
void unite(Survey::Rooms& rooms, const Survey::Rooms& more);

}  // namespace ghould
