#pragma once

#include <deque>
#include <span>
#include <vector>

#include "client_stub/library/client.h"

namespace ghould::client {

// Keeps the world as each recent snapshot left it, and draws it at any moment in between.
class Interpolator {
 public:
  // `catalog` must outlive it.
  Interpolator(const Catalog& catalog, int tick_rate)
      : catalog_(catalog), tick_rate_(static_cast<float>(tick_rate)) {}

  // Each `tick` is later than the last, and `entities` are in order of id.
  void record(Tick tick, std::span<const EntityState> entities);
  // An entity is there from the first snapshot that holds it until the first that does not. Past
  // its last, it goes on as it was going. What is older than `tick` is forgotten.
  void draw(double tick, std::vector<Drawn>& drawn);

 private:
  struct Sample {
    EntityState state;
    Vec3 velocity{};  // on its way here from the moment before
    int turn = 0;     // likewise, in steps of yaw
  };
  struct Moment {
    Tick tick = 0;
    std::vector<Sample> samples;
  };

  void forget_oldest();
  float clip_time(const Animation& animation, double tick) const;

  const Catalog& catalog_;
  float tick_rate_;
  std::deque<Moment> moments_;
  std::vector<Sample> spare_;  // keeps its capacity
};

}  // namespace ghould::client
