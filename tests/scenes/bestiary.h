#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "server/sim/scenario.h"
#include "tests/scenes/rooms.h"

namespace ghould {

// Rooms with a door in every doorway, and invulnerable players who roam, shoot and work the doors.
struct BestiaryPlan {
  RoomsPlan rooms;
  BakeSettings bake;
  std::vector<std::string> types;
  std::uint32_t of_each_type = 0;
  std::uint32_t players = 0;
  std::uint32_t links = 0;
  double seconds = 0;
  int tick_rate = 30;
};

Level bestiary_level(const BestiaryPlan& plan);
// `level` comes from a plan with the same rooms.
Scenario bestiary(const BestiaryPlan& plan, Level level);

}  // namespace ghould
