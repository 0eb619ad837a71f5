#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "protocol/entity.h"
#include "protocol/random.h"
#include "server/ai/monster_type.h"
#include "server/world/world.h"

namespace ghould {

// What a monster knows of its target. It outlasts a change of state.
struct Pursuit {
  PlayerRef target;
  Tick since = 0;
  std::optional<Tick> lost_since;
  // It has come as near as the floor allows, and from then on seeing the target is no use.
  bool stranded = false;
};

// What the current state has under way. Each state starts with a blank one.
struct Errand {
  Tick since = 0;
  std::optional<std::uint32_t> patrol_point;
  bool going_home = false;
  PlayerRef victim;
  bool has_struck = false;
  // Where an unreachable player stood when the monster set out for the nearest floor.
  std::optional<Vec3> out_of_reach_at;
};

struct alignas(64) Monster {
  bool is_alive() const { return health > 0; }
  const StateNode& node() const { return type->states[state]; }

  const MonsterType* type = nullptr;
  EntityId id = kNoEntity;
  StateId state = 0;
  std::uint16_t health = 0;
  Tick next_look = 0;
  Tick next_touch = 0;
  Pursuit pursuit;
  Animation animation{.speed = 0};  // until its first clip
  Errand errand;
  // A player that it gave up on as out of reach.
  PlayerRef ignored;
  Tick ignored_until = 0;
  Random random{0};
  Place home;
  Vec2 home_facing{};
  PatrolRoute route;
  std::vector<float> patrol_weights;  // one for each point of the route
};

}  // namespace ghould
