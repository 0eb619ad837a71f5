#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "protocol/entity.h"
#include "protocol/random.h"
#include "server/ai/monster_type.h"
#include "server/world/world.h"

namespace ghould {

// How a monster came by a target, or came to forget one.
struct TargetChange {
  enum class Cause : std::uint8_t { seen, in_circle, heard, hurt, lost, out_of_reach, gone };

  Tick tick = 0;
  EntityId player = kNoEntity;
  Cause cause = Cause::seen;
};

// What a monster knows of its target. It outlasts a change of state.
struct Pursuit {
  // It can attack after all.
  void regain_contact() {
    stranded = false;
    lost_since.reset();
  }

  PlayerRef target;
  Tick since = 0;
  std::optional<Tick> lost_since;
  Place last_known;
  // It has come as near as the floor allows, and from then on seeing the target is no use.
  bool stranded = false;
};

// A place that is worth a look, or worth running from: a noise, a lost target, an errand.
struct Clue {
  enum class Source : std::uint8_t { noise, lost_target, blow, errand };

  Place place;
  Tick since = 0;
  Source source = Source::noise;
};

// A standing order from headquarters, in place of the monster's own route.
struct Duty {
  enum class Kind : std::uint8_t { none, patrol_near, hold };

  Kind kind = Kind::none;
  Place place;
  Vec2 facing{};
};

// What the current state has under way. Each state starts with a blank one.
struct Task {
  Tick since = 0;
  // Where an unreachable player stood when the monster set out for the nearest floor.
  std::optional<Vec3> out_of_reach_at;
  std::optional<std::uint32_t> patrol_point;
  std::optional<Tick> arrived_at;
  std::uint32_t doors_version = 0;
  bool going_home = false;
  bool has_struck = false;
  Duty::Kind duty = Duty::Kind::none;
  Vec3 spot{};                         // where it is bound, or where a dash last was
  std::array<PlayerRef, 4> victims{};  // the latest first
  std::array<float, 4> memory{};       // for a game's own state
};

struct alignas(64) Monster {
  // Most thoughts read no further than the start of the task.
  static constexpr std::size_t kBytesMostRead = 128;

  bool is_alive() const { return health > 0; }
  const StateNode& node() const { return type->states[state]; }

  const MonsterType* type = nullptr;
  EntityId id = kNoEntity;
  StateId state = 0;
  std::uint16_t health = 0;
  Tick next_look = 0;
  Tick next_touch = 0;
  Tick next_shot = 0;
  float keenness = 1;  // multiplies the range of its sight and hearing
  Pursuit pursuit;
  Animation animation{.speed = 0};  // until its first clip
  // A player that it gave up on as out of reach.
  PlayerRef ignored;
  Tick ignored_until = 0;
  std::array<PanelId, 2> cover{};  // what last hid a player from it
  Task task;
  std::optional<Clue> clue;
  Duty duty;
  TargetChange last_target_change;  // only to explain itself
  Random random{0};
  Place home;
  Vec2 home_facing{};
  PatrolRoute route;
  std::uint32_t next_point = 0;       // for a route that it walks in order
  std::vector<float> patrol_weights;  // one for each point of the route
};

}  // namespace ghould
