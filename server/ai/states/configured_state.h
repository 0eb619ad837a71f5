#pragma once

#include "server/ai/mind.h"
#include "server/ai/states/states.h"

namespace ghould {

// What the built-in states share: they hold their settings, and leave the monster standing.
template <typename Settings>
class ConfiguredState : public State {
 public:
  explicit ConfiguredState(const Settings& settings) : settings_(settings) {}

  void exit(Mind& mind) const override { mind.world.crowd.hold(mind.agent); }
  void take_over(Mind& mind) const override {
    if constexpr (requires { settings_.pace; }) {
      if (mind.body().order == Crowd::Order::travel) {
        mind.world.crowd.set_stride(mind.agent, settings_.pace.stride);
      }
    }
  }
  bool does_harm() const override {
    return requires {
      settings_.damage;
    };
  }

 protected:
  const Settings& settings() const { return settings_; }

  void walk(Mind& mind, const Place& goal) const {
    mind.keep_playing(settings_.pace.clip);
    mind.travel_towards(goal, settings_.pace.stride);
  }
  void rest(Mind& mind) const { mind.keep_playing(settings_.pace.rest_clip); }

 private:
  Settings settings_;
};

}  // namespace ghould
