#include "server/ai/prediction.h"
#include "server/ai/states/configured_state.h"

namespace ghould {
namespace {

class Shoot final : public ConfiguredState<ShootSettings> {
 public:
  using ConfiguredState::ConfiguredState;

  void enter(Mind& mind) const override {
    mind.self.next_shot = std::max(mind.self.next_shot, mind.now() + settings().aim_for);
    mind.play(settings().aim_clip);
  }

  Outcome tick(Mind& mind) const override {
    const Player* target = mind.target();
    if (target == nullptr) {
      return Outcome::done;
    }
    mind.face(*target);
    if (mind.has_come(mind.self.next_shot)) {
      fire_if_clear(mind, *target);
    }
    const Clip& fire = settings().fire_clip;
    if (mind.self.animation.clip == fire.id &&
        mind.has_come(mind.self.animation.start + mind.rules.ticks(fire.seconds))) {
      mind.play(settings().aim_clip);
    }
    return Outcome::running;
  }

 private:
  // At the chest or, where cover hides that, at whatever shows.
  void fire_if_clear(Mind& mind, const Player& target) const {
    const auto& [head, chest, feet] = mind.rules.player.sight_points;
    for (const float share : {chest, head, feet}) {
      const float height = target.height * share;
      if (mind.world.is_exposed(mind.eye(), raised(target.place.position, height))) {
        const Vec3 lowered_eye = raised(mind.eye(), -height);
        fire(mind,
             predict_meeting(lowered_eye, settings().projectile_stride, target) - lowered_eye);
        return;
      }
    }
  }

  void fire(Mind& mind, Vec3 aim) const {
    const float stride = settings().projectile_stride;
    const float distance = glm::length(aim);
    mind.world.launch({.owner = mind.self.id,
                       .position = mind.eye(),
                       .step = distance > 0 ? aim * (stride / distance) : Vec3(0, -stride, 0),
                       .ends = mind.now() + static_cast<Tick>(settings().range / stride),
                       .damage = settings().damage});
    mind.world.noises.push_back({mind.footing(), settings().noise, {}, true});
    mind.self.next_shot = mind.now() + settings().interval;
    mind.wake_by(mind.self.next_shot);
    mind.self.pursuit.regain_contact();
    mind.play(settings().fire_clip);
  }
};

}  // namespace

std::shared_ptr<const State> make_state(const ShootSettings& settings) {
  return std::make_shared<Shoot>(settings);
}

}  // namespace ghould
