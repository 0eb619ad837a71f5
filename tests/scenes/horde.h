#pragma once

#include <cstdint>

#include "server/sim/match.h"
#include "server/sim/scenario.h"

namespace ghould {

constexpr BakeSettings kHordeBake{.cell_size = 0.3F,
                                  .cell_height = 0.2F,
                                  .agent_radius = 0.6F,
                                  .agent_height = 2,
                                  .agent_climb = 0.9F};

// Ghouls and wanderers in equal numbers, and roaming, invulnerable players, in a square of rooms.
struct HordePlan {
  int rooms_per_side = 20;
  std::uint32_t monsters = 10'000;
  std::uint32_t patrol_points = 200;
  std::uint32_t players = 64;
  std::uint64_t seed = 1;
  float hill_height = 0;
  int storeys = 1;
  bool has_doors = false;  // in every doorway, and half of them open
};

Scenario horde(const HordePlan& plan);

// Opens or shuts one of the match's doors, if it has any.
void work_random_door(Match& match, Random& random);

}  // namespace ghould
