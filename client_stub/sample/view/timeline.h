#pragma once

#include <deque>
#include <span>
#include <vector>

#include "protocol/entity.h"

namespace ghould::sample {

// An entity at a moment between two snapshots.
struct Pose {
  EntityState state;
  float clip_seconds = 0;  // how much of its clip has played, in the clip's own time
};

// Where something is, `fraction` of the way through a tick. A respawn is a jump, not a glide.
Vec3 between_ticks(Vec3 from, Vec3 to, float fraction);

// Plays snapshots back a little late, so that there is a pair to blend whenever a frame is drawn.
class Timeline {
 public:
  static constexpr float kDelayTicks = 2;

  explicit Timeline(int tick_rate) : tick_rate_(static_cast<float>(tick_rate)) {}

  // `entities` are in order of id. The same tick again is ignored.
  void record(Tick tick, std::span<const EntityState> entities);
  void advance(float seconds);
  std::vector<Pose> poses() const;

 private:
  struct Frame {
    Tick tick = 0;
    std::vector<EntityState> entities;
  };

  // Negative for a tick that is still to be played.
  float ticks_since(Tick tick) const;

  float tick_rate_;
  std::deque<Frame> frames_;
  // Measured back from the newest frame, so it stays precise however long the match has run.
  float lag_ticks_ = kDelayTicks;
};

}  // namespace ghould::sample
