#include "client_stub/sample/view/timeline.h"

#include <algorithm>

namespace ghould::sample {
namespace {

constexpr float kLongestGlide = 3;
constexpr float kMostLagTicks = 8;
// The share of its error that the lag loses in a second. Slow, so that jitter does not show.
constexpr float kLagRecovery = 1.5F;

float ticks_between(Tick from, Tick to) {
  return static_cast<float>(static_cast<std::int32_t>(to - from));
}

Yaw turned_towards(Yaw from, Yaw to, float fraction) {
  const auto shorter_way = static_cast<std::int16_t>(to - from);
  return static_cast<Yaw>(from + std::lround(static_cast<float>(shorter_way) * fraction));
}

}  // namespace

Vec3 between_ticks(Vec3 from, Vec3 to, float fraction) {
  return glm::distance(from, to) > kLongestGlide ? from : from + (to - from) * fraction;
}

void Timeline::record(Tick tick, std::span<const EntityState> entities) {
  if (!frames_.empty()) {
    const float newer_by = ticks_between(frames_.back().tick, tick);
    if (newer_by <= 0) {
      return;
    }
    lag_ticks_ += newer_by;
  }
  frames_.push_back({tick, {entities.begin(), entities.end()}});
}

void Timeline::advance(float seconds) {
  lag_ticks_ -= seconds * tick_rate_;
  lag_ticks_ += (kDelayTicks - lag_ticks_) * std::min(1.0F, kLagRecovery * seconds);
  lag_ticks_ = std::clamp(lag_ticks_, 0.0F, kMostLagTicks);
  while (frames_.size() > 1 && ticks_since(frames_[1].tick) >= 0) {
    frames_.pop_front();
  }
}

std::vector<Pose> Timeline::poses() const {
  std::vector<Pose> poses;
  if (frames_.empty()) {
    return poses;
  }
  const Frame& past = frames_.front();
  const Frame& next = frames_[std::min<std::size_t>(1, frames_.size() - 1)];
  const float span = std::max(1.0F, ticks_between(past.tick, next.tick));
  const float fraction = std::clamp(ticks_since(past.tick) / span, 0.0F, 1.0F);
  for (EntityState state : past.entities) {
    const auto later = std::ranges::lower_bound(next.entities, state.id, {}, &EntityState::id);
    if (later != next.entities.end() && later->id == state.id) {
      state.position = between_ticks(state.position, later->position, fraction);
      state.facing = turned_towards(state.facing, later->facing, fraction);
    }
    const float ticks_played = std::max(0.0F, ticks_since(state.animation.start));
    poses.push_back({state, ticks_played / tick_rate_ * state.animation.speed});
  }
  return poses;
}

float Timeline::ticks_since(Tick tick) const {
  return ticks_between(tick, frames_.back().tick) - lag_ticks_;
}

}  // namespace ghould::sample
