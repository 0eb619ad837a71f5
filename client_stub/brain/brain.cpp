#include "client_stub/brain/brain.h"

#include <array>

namespace ghould::brain {

Style style_in_turn(std::uint64_t index) {
  constexpr std::array kInTurn{Style::fight, Style::sneak, Style::roam};
  return kInTurn[index % kInTurn.size()];
}

Brain::Brain(Style style, Mercy mercy, Random random) : tactics_(Roamer(random)) {
  if (style == Style::sneak) {
    tactics_.emplace<Sneak>(random, mercy);
  } else if (style == Style::fight) {
    tactics_.emplace<Fighter>(random, mercy);
  }
}

Input Brain::decide(PathFinder& paths, const Knowledge& known) {
  if (const EntityState* self = known.find(known.self); self != nullptr && self->health == 0) {
    return {.facing = self->facing};
  }
  if (known.round != nullptr) {
    return escaper_.decide(paths, known);
  }
  if (auto* sneak = std::get_if<Sneak>(&tactics_)) {
    return sneak->decide(paths, known);
  }
  if (auto* fighter = std::get_if<Fighter>(&tactics_)) {
    return fighter->decide(paths, known);
  }
  return std::get<Roamer>(tactics_).steer(paths, known.rules, known.place, known.doors);
}

}  // namespace ghould::brain
