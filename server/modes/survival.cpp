#include "server/modes/survival.h"

namespace ghould::modes {

Survival::Survival(const game::Settings& settings)
    : respawn_after_(settings.number("respawn_after", 0, 86'400)) {}

void Survival::on_death(game::Match& match, game::Id victim, game::Id /*killer*/) {
  if (const auto entity = match.find(victim);
      entity && entity->kind == game::Entity::Kind::player) {
    fallen_.emplace_back(match.tick() + match.ticks(respawn_after_), victim);
  }
}

void Survival::on_tick(game::Match& match) {
  for (; !fallen_.empty() && fallen_.front().first <= match.tick();
       fallen_.erase(fallen_.begin())) {
    if (match.find(fallen_.front().second)) {
      match.respawn(fallen_.front().second);
    }
  }
}

}  // namespace ghould::modes
