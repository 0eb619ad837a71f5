#include "server/ai/states/configured_state.h"

namespace ghould {
namespace {

class Wander final : public ConfiguredState<WanderSettings> {
 public:
  using ConfiguredState::ConfiguredState;

  void enter(Mind& mind) const override { set_out(mind); }

  Outcome tick(Mind& mind) const override {
    if (!mind.is_holding()) {
      return Outcome::running;
    }
    std::optional<Tick>& arrived_at = mind.self.task.arrived_at;
    arrived_at = arrived_at.value_or(mind.now());
    if (mind.has_come(*arrived_at + settings().pause)) {
      arrived_at.reset();
      set_out(mind);
    } else {
      rest(mind);
    }
    return Outcome::running;
  }

 private:
  void set_out(Mind& mind) const {
    Random& random = mind.self.random;
    const std::optional<Place> goal =
        settings().within ? mind.world.random_place_near(mind.footing(), *settings().within, random)
                          : mind.world.crowd.reach().random_place(mind.body().walker(), random);
    walk(mind, goal.value_or(mind.footing()));
  }
};

}  // namespace

std::shared_ptr<const State> make_state(const WanderSettings& settings) {
  return std::make_shared<Wander>(settings);
}

}  // namespace ghould
