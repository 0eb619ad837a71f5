#include "server/ai/states/configured_state.h"

namespace ghould {
namespace {

class Pursue final : public ConfiguredState<PursueSettings> {
 public:
  using ConfiguredState::ConfiguredState;

  void enter(Mind& mind) const override { mind.play(pace(mind).clip); }

  Outcome tick(Mind& mind) const override {
    if (mind.target() == nullptr) {
      mind.world.crowd.hold(mind.agent);
      return Outcome::done;
    }
    const Pace& current = pace(mind);
    mind.keep_playing(current.clip);
    mind.pursue(current.stride);
    const std::optional<Tick>& done_after = settings().done_after;
    return done_after && mind.has_come(mind.self.task.since + *done_after) ? Outcome::done
                                                                           : Outcome::running;
  }

 private:
  const Pace& pace(Mind& mind) const {
    const Tick tires = mind.self.pursuit.since + mind.self.type->persistence.relentless_for;
    return settings().tired && mind.has_come(tires) ? *settings().tired : settings().pace;
  }
};

}  // namespace

std::shared_ptr<const State> make_state(const PursueSettings& settings) {
  return std::make_shared<Pursue>(settings);
}

}  // namespace ghould
