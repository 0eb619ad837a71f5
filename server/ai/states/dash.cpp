#include <utility>

#include "server/ai/prediction.h"
#include "server/ai/senses.h"
#include "server/ai/states/configured_state.h"

namespace ghould {
namespace {

class Dash final : public ConfiguredState<DashSettings> {
 public:
  using ConfiguredState::ConfiguredState;

  void enter(Mind& mind) const override {
    mind.play(settings().pace.clip);
    mind.self.task.spot = mind.position();
    if (const Player* target = mind.target()) {
      const float stride = settings().pace.stride;
      const Vec3 level = at_height(plan(mind.position()), target->place.position.y);
      mind.world.crowd.dash(mind.agent, plan(predict_meeting(level, stride, *target)), stride);
    }
  }

  Outcome tick(Mind& mind) const override {
    const Vec3 from = std::exchange(mind.self.task.spot, mind.position());
    if (mind.now() > mind.self.task.since) {
      sweep(mind, from);
    }
    if (mind.is_holding()) {
      return Outcome::done;
    }
    mind.wake_by(mind.now() + 1);
    return Outcome::running;
  }

 private:
  void sweep(Mind& mind, Vec3 from) const {
    auto& victims = mind.self.task.victims;
    const bool first_step = mind.now() == mind.self.task.since + 1;
    const float radius = mind.body().radius + mind.rules.player.hurt_radius;
    const float reach = radius + settings().pace.stride;
    mind.world.for_players_near(from, reach, [&](PlayerRef ref, const Player& player) {
      const Vec3 at = player.place.position;
      // Only on meeting, so that a dash through any number of players hurts each of them once.
      const bool had_met =
          (!first_step && glm::length(plan(at - player.last_step - from)) <= radius) ||
          std::ranges::count(victims, ref) > 0;
      if (!had_met &&
          distance_squared_to_segment(plan(from), plan(mind.position()), plan(at)) <=
              radius * radius &&
          is_in_reach(mind, player, reach)) {
        std::shift_right(victims.begin(), victims.end(), 1);
        victims.front() = ref;
        mind.hit(ref, settings().damage);
      }
    });
  }
};

}  // namespace

std::shared_ptr<const State> make_state(const DashSettings& settings) {
  return std::make_shared<Dash>(settings);
}

}  // namespace ghould
