#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "protocol/nav/nav_mesh.h"
#include "server/world/doors.h"

namespace ghould {

// Says where a walker can get to, through the doors as they are now and along one-way passages,
// without searching for a route.
class Reach {
 public:
  struct Walker {
    RoomId room = 0;
    bool opens_doors = false;
  };

  Reach(const NavMesh& mesh, const Doors& doors);

  bool connects(Walker from, RoomId to) { return from.room == to || connects_rooms(from, to); }
  // Every square metre that the walker can reach is equally likely.
  std::optional<Place> random_place(Walker from, Random& random);
  Place nearest_place(Walker from, Vec3 point);

 private:
  // For each room, the lowest room that it is joined to by doors that the walker can pass.
  using Zones = std::vector<RoomId>;

  bool connects_rooms(Walker from, RoomId to);
  void join_rooms(Zones& zones, bool opens_doors) const;
  const Zones& zones_for(Walker walker);
  const Zones& flood(Walker from);

  const NavMesh& mesh_;
  const Doors& doors_;
  struct Threshold {
    DoorId door;
    DoorId outside_door;  // where two doors touch
    RoomId outside;
    RoomId inside;
  };
  std::vector<Threshold> thresholds_;
  std::array<Zones, 2> zones_;  // by Walker::opens_doors
  std::uint32_t doors_version_ = 0;
  // By zone: those that the last flood reached, and the walker whose it was.
  std::vector<std::uint8_t> flooded_;
  std::optional<std::pair<RoomId, bool>> flooded_for_;
  std::vector<std::uint8_t> allowed_rooms_;
};

}  // namespace ghould
