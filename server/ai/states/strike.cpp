#include <utility>

#include "server/ai/states/configured_state.h"

namespace ghould {
namespace {

class Strike final : public ConfiguredState<StrikeSettings> {
 public:
  using ConfiguredState::ConfiguredState;

  void enter(Mind& mind) const override {
    Pursuit& pursuit = mind.self.pursuit;
    mind.self.errand.victim = pursuit.target;
    pursuit.stranded = false;
    pursuit.lost_since.reset();
    mind.play(settings().clip);
  }

  Outcome tick(Mind& mind) const override {
    Errand& errand = mind.self.errand;
    const Tick hit_tick = errand.since + settings().hit_after;
    const Player* victim = mind.world.find(errand.victim);
    if (victim == nullptr || mind.has_come(hit_tick)) {
      mind.world.crowd.hold(mind.agent);
    }
    if (victim != nullptr) {
      mind.face(*victim);
      if (mind.now() < hit_tick) {
        draw_in(mind, *victim, hit_tick - mind.now());
      } else if (!std::exchange(errand.has_struck, true)) {
        mind.hit(errand.victim, settings().damage);
      }
    }
    return mind.has_come(errand.since + settings().duration) ? Outcome::done : Outcome::running;
  }

 private:
  // Just fast enough to be there when the blow lands, even if the victim runs.
  void draw_in(Mind& mind, const Player& victim, Tick ticks_left) const {
    const float gap = glm::length(plan(victim.place.position - mind.position())) -
                      mind.body().radius - mind.rules.player.hurt_radius;
    const float needed =
        std::max(0.0F, gap) / static_cast<float>(ticks_left) + glm::length(victim.last_step);
    mind.close_in(mind.self.errand.victim, std::min(needed, settings().draw_stride));
  }
};

}  // namespace

std::shared_ptr<const State> make_state(const StrikeSettings& settings) {
  return std::make_shared<Strike>(settings);
}

}  // namespace ghould
