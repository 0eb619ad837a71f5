#include "server/ai/states/configured_state.h"

namespace ghould {
namespace {

class Wait final : public ConfiguredState<WaitSettings> {
 public:
  using ConfiguredState::ConfiguredState;

  void enter(Mind& mind) const override { mind.play(settings().clip); }

  Outcome tick(Mind& mind) const override {
    return mind.has_come(mind.self.task.since + settings().duration) ? Outcome::done
                                                                     : Outcome::running;
  }
};

}  // namespace

std::shared_ptr<const State> make_state(const WaitSettings& settings) {
  return std::make_shared<Wait>(settings);
}

}  // namespace ghould
