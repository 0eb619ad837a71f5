#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include "ghould/game.h"
#include "protocol/entity.h"
#include "protocol/movement.h"
#include "server/ai/monster_type.h"
#include "server/level/data_text.h"

namespace ghould {

// The types that every catalog starts with.
enum class FixedType : TypeId { player, door, camera, alarm, projectile, decoy };

// Something that a player does with their hands.
struct Weapon {
  std::uint16_t damage = 0;
  float range = 0;
  Tick interval = 0;
  float noise = 0;  // its range
};

struct PlayerRules {
  std::uint16_t health = 0;
  float hurt_radius = 0;
  float standing_height = 0;
  float crouching_height = 0;
  // Head, chest and feet, as shares of the height.
  std::array<float, 3> sight_points{};
  Tick longest_rewind = 0;
  Weapon gun;
  Weapon strike;
  float strike_cone_cosine = 0;
  Weapon toss;
  float toss_stride = 0;
  ClipId idle_clip = 0;
  std::array<ClipId, 3> gait_clips{};  // by Gait
};

// Ranges are metres of walking.
struct NoiseRules {
  float sprint = 0;
  float door = 0;
  float alarm = 0;
  float loudest_voice = 0;
  Tick interval = 0;  // between the noises of a sprint or a voice
  float lost_in_shut_door = 0;
};

// How far a player perceives, which decides what their client is told.
struct InterestRules {
  float view = 0;
  // Metres of walking.
  float footsteps = 0;
  float cry = 0;
};

struct SecurityRules {
  Sight camera;
  Tick sweep_period = 0;
  Tick alarm_rings_for = 0;
};

struct HeadquartersRules {
  Tick call_takes = 0;
  Tick check_in_every = 0;
  Tick missed_after = 0;
  Tick errand_allowance = 0;
  float errand_stride = 0;  // the pace that an errand's deadline allows for
  float same_incident_within = 0;
  Tick backup_after = 0;
  float backup_within = 0;
  std::uint32_t backup_size = 0;
  std::uint32_t team_size = 0;
  std::uint32_t most_teams = 0;
  Tick level_2_falls_after = 0;
  Tick level_3_falls_after = 0;
  float keenness_on_alert = 0;
  float level_3_share_near = 0;
  float level_4_share_near = 0;
  float level_4_share_at_exits = 0;
  std::string reinforcement_type;
};

// The clips of doors, cameras and alarms at rest and not.
struct FixtureClips {
  ClipId shut = 0;
  ClipId open = 0;
  ClipId watch = 0;
  ClipId track = 0;
  ClipId quiet = 0;
  ClipId ringing = 0;
  ClipId fly = 0;
  ClipId rest = 0;  // a thing's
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
  NoiseRules noise;
  InterestRules interest;
  SecurityRules security;
  HeadquartersRules headquarters;
  float height_limit = 0;  // of every radius
  Tick notice_interval = 1;
  ClipId dead_clip = 0;
  FixtureClips fixture_clips;
  std::vector<MonsterType> monsters;
  Catalog catalog;
  game::ModeMaker make_mode;
  std::vector<DataText> data;   // what they were read from
  std::uint32_t retunings = 0;  // how often the monsters have been read again
};

}  // namespace ghould
