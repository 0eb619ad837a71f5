#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "protocol/nav/nav_mesh.h"
#include "server/level/tile_floor.h"

namespace ghould {

// Gives the floor under each door of a tile an area id of its own, and so polygons of its own.
class DoorAreas {
 public:
  // Marks `floor`, and keeps a reference to `doors`.
  DoorAreas(TileFloor& floor, std::span<const Door> doors, const BakeSettings& settings);

  bool empty() const { return marked_.empty(); }
  // Whose the polygon is that has this area id and corner, or kNoDoor.
  DoorId door_of(std::uint8_t area, Vec3 corner) const;

 private:
  std::span<const Door> doors_;
  std::vector<DoorId> marked_;  // they take the area ids in turn
};

}  // namespace ghould
