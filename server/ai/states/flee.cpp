#include "server/ai/states/configured_state.h"

namespace ghould {
namespace {

class Flee final : public ConfiguredState<FleeSettings> {
 public:
  using ConfiguredState::ConfiguredState;

  void enter(Mind& mind) const override { mind.play(settings().pace.clip); }

  Outcome tick(Mind& mind) const override {
    std::optional<Clue>& clue = mind.self.clue;
    if (!clue || mind.has_come(clue->since + settings().duration)) {
      clue.reset();
      return Outcome::done;
    }
    std::optional<Tick>& cornered_at = mind.self.task.arrived_at;
    constexpr float kCowerSeconds = 1;
    if (mind.is_holding() &&
        (!cornered_at || mind.has_come(*cornered_at + mind.rules.ticks(kCowerSeconds)))) {
      if (const auto refuge = best_refuge(mind, plan(clue->place.position))) {
        walk(mind, *refuge);
      } else {
        cornered_at = mind.now();
        rest(mind);
      }
    }
    return Outcome::running;
  }

 private:
  // Of a few places nearby, the one that is furthest from the danger without lying beyond it.
  // Nothing if none is much better than where it stands.
  static std::optional<Place> best_refuge(Mind& mind, Vec2 danger) {
    constexpr int kTries = 6;
    constexpr float kRun = 24;
    const Vec2 here = plan(mind.position());
    constexpr float kWorthRunning = 1;
    std::optional<Place> best;
    float best_safety = 2 * glm::distance(here, danger) + kWorthRunning;
    for (int tries = 0; tries < kTries; ++tries) {
      const Place place = mind.world.random_place_near(mind.footing(), kRun, mind.self.random);
      const Vec2 there = plan(place.position);
      const float safety = glm::distance(there, danger) +
                           std::sqrt(distance_squared_to_segment(here, there, danger));
      if (safety > best_safety) {
        best_safety = safety;
        best = place;
      }
    }
    return best;
  }
};

}  // namespace

std::shared_ptr<const State> make_state(const FleeSettings& settings) {
  return std::make_shared<Flee>(settings);
}

}  // namespace ghould
