#include "client_stub/brain/escaper.h"

#include "client_stub/brain/errands.h"
#include "client_stub/brain/fighter.h"

namespace ghould::brain {
namespace {

// Near a passage, `use` would take the bot into that.
bool can_revive(const EntityState& fallen, const Knowledge& known) {
  constexpr float kWellWithin = 0.75F;
  return fallen.type == kPlayerType && fallen.health == 0 &&
         glm::distance(fallen.position, known.place.position) <=
             known.round->revive_reach * kWellWithin &&
         known.nav.passage_near(known.place) == nullptr && is_in_sight(known, fallen.position);
}

}  // namespace

Input Escaper::decide(PathFinder& paths, const Knowledge& known) {
  const EntityState* self = known.find(known.self);
  const Input rest{.facing = self != nullptr ? self->facing : Yaw{}};
  if (known.round->phase != Round::Phase::playing || known.round->escaped.contains(known.self)) {
    errand_ = kNoEntity;
    shunned_.clear();
    return rest;
  }
  if (known.is_in_passage()) {
    return walker_.steer(paths, known.rules, known.place, Gait::walk, known.doors);
  }
  if (--ticks_to_next_choice_ <= 0) {
    choose_errand(paths, known);
  }
  const EntityState* errand = known.find(errand_);
  const EntityState* quarry = lookout_.watch(known);
  Input input = quarry != nullptr ? shoot_at(*quarry, known) : rest;
  if (errand != nullptr && can_revive(*errand, known)) {
    input.press(Button::use);
  } else if (errand != nullptr && quarry == nullptr) {
    input = run_errand(*errand, paths, known);
  }
  return input;
}

// It keeps to a thing until that is gone, since the way there may first lead away from it.
void Escaper::choose_errand(PathFinder& paths, const Knowledge& known) {
  constexpr float kSecondsBetweenChoices = 0.5F;
  ticks_to_next_choice_ = known.ticks(kSecondsBetweenChoices);
  const EntityState* current = known.find(errand_);
  if (current != nullptr && current->type == kPlayerType && current->health == 0) {
    return;
  }
  EntityId chosen = teammate_to_revive(known, shunned_);
  if (chosen == kNoEntity) {
    const bool goes_on = current != nullptr && known.type_of(*current).name == known.round->goal();
    chosen = goes_on ? errand_ : thing_to_reach(known, shunned_);
  }
  if (chosen == kNoEntity) {
    shunned_.clear();
  } else if (chosen != errand_) {
    ticks_there_ = 0;
    const std::optional<Place> floor = known.nav.locate(known.find(chosen)->position);
    walker_.go_to(paths, known.place, floor.value_or(known.place));
  }
  errand_ = chosen;
}

Input Escaper::run_errand(const EntityState& errand, PathFinder& paths, const Knowledge& known) {
  constexpr float kSecondsToGiveUp = 2;
  const bool is_pickup = known.type_of(errand).name == "pickup";
  Input input = walker_.steer(paths, known.rules, known.place,
                              is_pickup ? Gait::walk : Gait::sprint, known.doors);
  if (!walker_.arrived()) {
    return input;
  }
  // Only a fresh press takes a pickup, and one may be lost on its way.
  if (is_pickup && ticks_there_ % known.rules.tick_rate == 1) {
    input.press(Button::use);
  }
  if (++ticks_there_ > known.ticks(kSecondsToGiveUp)) {
    shunned_.insert(errand_);
    errand_ = kNoEntity;
  }
  return input;
}

}  // namespace ghould::brain
