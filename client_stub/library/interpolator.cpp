#include "client_stub/library/interpolator.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ghould::client {
namespace {

// Finds `id` among samples in order of id, and drops those before it, as the next id is higher.
template <typename Sample>
const Sample* skip_to(EntityId id, std::span<const Sample>& rest) {
  while (!rest.empty() && rest.front().state.id < id) {
    rest = rest.subspan(1);
  }
  return !rest.empty() && rest.front().state.id == id ? rest.data() : nullptr;
}

bool has_jumped(const EntityState& from, const EntityState& to, float seconds) {
  constexpr float kFastest = 90;  // metres a second
  const float reach = kFastest * seconds;
  return (from.health == 0 && to.health > 0) ||
         length_squared(to.position - from.position) > reach * reach;
}

}  // namespace

void Interpolator::record(Tick tick, std::span<const EntityState> entities) {
  constexpr std::size_t kMostMoments = 256;
  constexpr std::size_t kMostSamples = 1 << 20;
  Moment moment{tick, std::move(spare_)};
  moment.samples.clear();
  std::span<const Sample> earlier;
  float seconds = 0;
  if (!moments_.empty()) {
    earlier = moments_.back().samples;
    seconds = static_cast<float>(tick - moments_.back().tick) / tick_rate_;
  }
  for (const EntityState& state : entities) {
    Sample& sample = moment.samples.emplace_back(Sample{state});
    const Sample* before = skip_to(state.id, earlier);
    if (before != nullptr && !has_jumped(before->state, state, seconds)) {
      sample.velocity = (state.position - before->state.position) / seconds;
      sample.turn = static_cast<std::int16_t>(state.facing - before->state.facing);
    }
  }
  moments_.push_back(std::move(moment));
  while (moments_.size() > 2 &&
         (moments_.size() > kMostMoments || moments_.size() * entities.size() > kMostSamples)) {
    forget_oldest();
  }
}

void Interpolator::draw(double tick, std::vector<Drawn>& drawn) {
  constexpr float kLongestGuess = 0.1F;  // seconds
  while (moments_.size() > 1 && moments_[1].tick <= tick) {
    forget_oldest();
  }
  const Moment& past = moments_.front();
  const auto ticks_on = static_cast<float>(std::max(0.0, tick - past.tick));
  const float seconds = ticks_on / tick_rate_;
  std::span<const Sample> later;
  float fraction = 0;
  if (moments_.size() > 1) {
    later = moments_[1].samples;
    fraction = ticks_on / static_cast<float>(moments_[1].tick - past.tick);
  }
  drawn.clear();
  for (const Sample& sample : past.samples) {
    Drawn& one = drawn.emplace_back(
        Drawn{sample.state, sample.velocity, clip_time(sample.state.animation, tick)});
    if (const Sample* next = skip_to(sample.state.id, later)) {
      one.velocity = next->velocity;
      one.state.position += one.velocity * seconds;
      one.state.facing += static_cast<Yaw>(std::lround(static_cast<float>(next->turn) * fraction));
    } else {
      one.state.position += one.velocity * std::min(seconds, kLongestGuess);
    }
  }
}

void Interpolator::forget_oldest() {
  spare_ = std::move(moments_.front().samples);
  moments_.pop_front();
}

float Interpolator::clip_time(const Animation& animation, double tick) const {
  const Catalog::Clip& clip = catalog_.clips[animation.clip];
  const double length = clip.length;
  const double played = std::max(0.0, tick - animation.start) / tick_rate_ * animation.speed;
  return static_cast<float>(clip.loops && length > 0 ? played - std::floor(played / length) * length
                                                     : std::min(played, length));
}

}  // namespace ghould::client
