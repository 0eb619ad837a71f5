#pragma once

#include <cstdint>

#include "tests/support/level_builder.h"

namespace ghould {

struct RoomsPlan {
  int rooms_per_side = 0;
  float room_size = 15;
  float door_width = 3;
  std::uint64_t seed = 0;
  float hill_height = 0;  // above and below the mean
  int storeys = 1;        // joined by ramps, which need rooms of 15 m
};

// A square of rooms from the origin towards +X and +Z. Most walls have a doorway somewhere along
// them, some rooms have a pillar, and every room can be reached. `doors`, if given, gets a door
// marker for each doorway.
LevelBuilder rooms(const RoomsPlan& plan, std::vector<Marker>* doors = nullptr);

}  // namespace ghould
