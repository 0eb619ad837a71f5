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

 protected:
  const Settings& settings() const { return settings_; }

 private:
  Settings settings_;
};

}  // namespace ghould
