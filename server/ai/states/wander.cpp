#include "server/ai/states/configured_state.h"

namespace ghould {
namespace {

class Wander final : public ConfiguredState<WanderSettings> {
 public:
  using ConfiguredState::ConfiguredState;

  void enter(Mind& mind) const override { mind.play(settings().pace.clip); }

  Outcome tick(Mind& mind) const override {
    if (mind.is_holding()) {
      const Place goal = mind.world.nav.random_place(mind.island(), mind.self.random);
      mind.world.crowd.travel(mind.agent, goal, settings().pace.stride);
    }
    return Outcome::running;
  }
};

}  // namespace

std::shared_ptr<const State> make_state(const WanderSettings& settings) {
  return std::make_shared<Wander>(settings);
}

}  // namespace ghould
