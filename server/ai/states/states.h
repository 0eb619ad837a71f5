#pragma once

#include <memory>
#include <optional>

#include "server/ai/monster_type.h"

// The kinds of state that monster files can use. Strides are metres in a tick.

namespace ghould {

// A way of walking.
struct Pace {
  float stride = 0;
  Clip clip;
  Clip rest_clip;  // for when it stands
};

// Walks between patrol points: in order, or drawing the less visited ones more often.
struct PatrolSettings {
  Pace pace;
  bool in_order = false;
  float weight_after_visit = 0;
};
std::shared_ptr<const State> make_state(const PatrolSettings& settings);

// Walks to one random point after another.
struct WanderSettings {
  Pace pace;
  std::optional<float> within;  // of where it stands; left out: anywhere
  Tick pause = 0;
};
std::shared_ptr<const State> make_state(const WanderSettings& settings);

// Follows the target's true position.
struct PursueSettings {
  Pace pace;
  std::optional<Pace> tired;  // once it is no longer relentless
  std::optional<Tick> done_after;
};
std::shared_ptr<const State> make_state(const PursueSettings& settings);

// Plays a clip, drawn to the target, and hits part of the way through. Done when the clip ends.
struct StrikeSettings {
  Clip clip;
  std::uint16_t damage = 0;
  Tick hit_after = 0;
  Tick duration = 0;
  float draw_stride = 0;
  std::optional<float> reach;  // left out: it never misses
};
std::shared_ptr<const State> make_state(const StrikeSettings& settings);

// Stands still and plays a clip. Done after `duration`.
struct WaitSettings {
  Clip clip;
  Tick duration = 0;
};
std::shared_ptr<const State> make_state(const WaitSettings& settings);

// Runs straight at where the target will be, and hurts all in its way. Done when it stops.
struct DashSettings {
  Pace pace;
  std::uint16_t damage = 0;
};
std::shared_ptr<const State> make_state(const DashSettings& settings);

// Stands and fires at where the target will be, whenever it has a clear line.
struct ShootSettings {
  Clip aim_clip;
  Clip fire_clip;
  Tick aim_for = 0;  // before the first shot
  Tick interval = 0;
  std::uint16_t damage = 0;
  float projectile_stride = 0;
  float range = 0;
  float noise = 0;
};
std::shared_ptr<const State> make_state(const ShootSettings& settings);

// Goes to its clue and looks about there. Done after that, when the clue is spent.
struct SearchSettings {
  Pace pace;
  Tick duration = 0;
  float radius = 0;
};
std::shared_ptr<const State> make_state(const SearchSettings& settings);

// Runs from its clue. Done when that is `duration` old, and spent.
struct FleeSettings {
  Pace pace;
  Tick duration = 0;
};
std::shared_ptr<const State> make_state(const FleeSettings& settings);

// Carries out its duty from headquarters.
struct ObeySettings {
  Pace pace;
  float radius = 0;  // of a patrol near a place
};
std::shared_ptr<const State> make_state(const ObeySettings& settings);

}  // namespace ghould
