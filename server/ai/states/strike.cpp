#include <utility>

#include "server/ai/senses.h"
#include "server/ai/states/configured_state.h"

namespace ghould {
namespace {

class Strike final : public ConfiguredState<StrikeSettings> {
 public:
  using ConfiguredState::ConfiguredState;

  void enter(Mind& mind) const override {
    mind.self.task.victims.front() = mind.self.pursuit.target;
    mind.self.pursuit.regain_contact();
    mind.play(settings().clip);
  }

  Outcome tick(Mind& mind) const override {
    Task& task = mind.self.task;
    const Tick hit_tick = task.since + settings().hit_after;
    const Player* victim = mind.world.find(task.victims.front());
    if (victim == nullptr || mind.has_come(hit_tick)) {
      mind.world.crowd.hold(mind.agent);
    }
    if (victim != nullptr) {
      mind.face(*victim);
      if (mind.now() < hit_tick) {
        draw_in(mind, *victim, hit_tick - mind.now());
      } else if (!std::exchange(task.has_struck, true) &&
                 (!settings().reach || is_in_reach(mind, *victim, *settings().reach))) {
        mind.hit(task.victims.front(), settings().damage);
      }
    }
    return mind.has_come(task.since + settings().duration) ? Outcome::done : Outcome::running;
  }

 private:
  // Just fast enough to be there when the blow lands, even if the victim runs.
  void draw_in(Mind& mind, const Player& victim, Tick ticks_left) const {
    const float gap = glm::length(plan(victim.place.position - mind.position())) -
                      mind.body().radius - mind.rules.player.hurt_radius;
    const float needed =
        std::max(0.0F, gap) / static_cast<float>(ticks_left) + glm::length(plan(victim.last_step));
    mind.close_in(mind.self.task.victims.front(), std::min(needed, settings().draw_stride));
  }
};

}  // namespace

std::shared_ptr<const State> make_state(const StrikeSettings& settings) {
  return std::make_shared<Strike>(settings);
}

}  // namespace ghould
