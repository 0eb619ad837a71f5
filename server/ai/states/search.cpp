#include "server/ai/states/configured_state.h"

namespace ghould {
namespace {

class Search final : public ConfiguredState<SearchSettings> {
 public:
  using ConfiguredState::ConfiguredState;

  void enter(Mind& mind) const override {
    if (mind.self.clue) {
      set_out(mind);
    }
  }

  Outcome tick(Mind& mind) const override {
    Task& task = mind.self.task;
    std::optional<Clue>& clue = mind.self.clue;
    if (!clue) {
      return Outcome::done;
    }
    if (clue->place.position != task.spot) {
      set_out(mind);
    } else if (mind.is_holding()) {
      task.arrived_at = task.arrived_at.value_or(mind.now());
      const Place centre = mind.can_reach(clue->place) ? mind.fitted(clue->place) : mind.footing();
      walk(mind, mind.world.random_place_near(centre, settings().radius, mind.self.random));
    }
    if (task.arrived_at && mind.has_come(*task.arrived_at + settings().duration)) {
      clue.reset();
      return Outcome::done;
    }
    return Outcome::running;
  }

 private:
  void set_out(Mind& mind) const {
    mind.self.task.spot = mind.self.clue->place.position;
    mind.self.task.arrived_at.reset();
    walk(mind, mind.self.clue->place);
  }
};

}  // namespace

std::shared_ptr<const State> make_state(const SearchSettings& settings) {
  return std::make_shared<Search>(settings);
}

}  // namespace ghould
