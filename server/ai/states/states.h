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
};

// Walks between patrol points, drawing the less visited ones more often.
struct PatrolSettings {
  Pace pace;
  float weight_after_visit = 0;
};
std::shared_ptr<const State> make_state(const PatrolSettings& settings);

// Walks to one random point after another.
struct WanderSettings {
  Pace pace;
};
std::shared_ptr<const State> make_state(const WanderSettings& settings);

// Follows the target's true position.
struct PursueSettings {
  Pace pace;
  std::optional<Pace> tired;  // once it is no longer relentless
};
std::shared_ptr<const State> make_state(const PursueSettings& settings);

// Plays a clip, drawn to the target, and hits part of the way through. Done when the clip ends.
struct StrikeSettings {
  Clip clip;
  std::uint16_t damage = 0;
  Tick hit_after = 0;
  Tick duration = 0;
  float draw_stride = 0;
};
std::shared_ptr<const State> make_state(const StrikeSettings& settings);

// Stands still and plays a clip. Done after `duration`.
struct WaitSettings {
  Clip clip;
  Tick duration = 0;
};
std::shared_ptr<const State> make_state(const WaitSettings& settings);

}  // namespace ghould
