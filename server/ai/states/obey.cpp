#include "server/ai/states/configured_state.h"

namespace ghould {
namespace {

class Obey final : public ConfiguredState<ObeySettings> {
 public:
  using ConfiguredState::ConfiguredState;

  void enter(Mind& mind) const override { set_out(mind); }

  Outcome tick(Mind& mind) const override {
    const Duty& duty = mind.self.duty;
    const Task& task = mind.self.task;
    if (duty.kind == Duty::Kind::none) {
      return Outcome::done;
    }
    const bool holds_post = duty.kind == Duty::Kind::hold;
    if (duty.kind != task.duty ||
        (holds_post ? duty.place.position != task.spot : mind.is_holding())) {
      set_out(mind);
    } else if (mind.is_holding()) {
      mind.world.crowd.face(mind.agent, duty.facing);
      rest(mind);
    }
    return Outcome::running;
  }

 private:
  void set_out(Mind& mind) const {
    const Duty& duty = mind.self.duty;
    mind.self.task.duty = duty.kind;
    mind.self.task.spot = duty.place.position;
    if (duty.kind == Duty::Kind::hold) {
      walk(mind, duty.place);
    } else if (duty.kind == Duty::Kind::patrol_near) {
      walk(mind, mind.world.random_place_near(duty.place, settings().radius, mind.self.random));
    }
  }
};

}  // namespace

std::shared_ptr<const State> make_state(const ObeySettings& settings) {
  return std::make_shared<Obey>(settings);
}

}  // namespace ghould
