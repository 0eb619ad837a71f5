#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include "protocol/entity.h"
#include "protocol/movement.h"
#include "server/ai/monster_type.h"

namespace ghould {

struct PlayerRules {
  std::uint16_t health = 0;
  float hurt_radius = 0;
  float standing_height = 0;
  float crouching_height = 0;
  // Head, chest and feet, as shares of the height.
  std::array<float, 3> sight_points{};
  Tick respawn_after = 0;
  ClipId idle_clip = 0;
  std::array<ClipId, 3> gait_clips{};  // by Gait
};

// Every number of the game, as the data files give it.
struct Rules {
  Tick ticks(float seconds) const {
    return static_cast<Tick>(std::lround(seconds * static_cast<float>(movement.tick_rate)));
  }
  // Metres in a tick.
  float stride(float speed) const { return speed / static_cast<float>(movement.tick_rate); }

  MovementRules movement;
  PlayerRules player;
  float height_limit = 0;  // of every radius
  Tick notice_interval = 1;
  ClipId dead_clip = 0;
  std::vector<MonsterType> monsters;
  Catalog catalog;
};

}  // namespace ghould
