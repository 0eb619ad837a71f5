#include "client_stub/sample/view/cast.h"

#include <algorithm>
#include <vector>

namespace ghould::sample {

const EntityState* find_entity(const client::Picture& picture, EntityId id) {
  const auto found = std::ranges::lower_bound(
      picture.entities, id, {}, [](const client::Drawn& drawn) { return drawn.state.id; });
  return found != picture.entities.end() && found->state.id == id ? &found->state : nullptr;
}

EntityId character_after(const client::Picture& picture, const Catalog& catalog, EntityId current,
                         Turn turn) {
  std::vector<EntityId> round;
  std::vector<EntityId> monsters;
  for (const client::Drawn& drawn : picture.entities) {
    const Catalog::Type& type = catalog.types.at(drawn.state.type);
    if (type.role == Role::player) {
      round.push_back(drawn.state.id);
    } else if (is_character(type) && (drawn.state.health > 0 || drawn.state.id == current)) {
      monsters.push_back(drawn.state.id);
    }
  }
  round.insert(round.end(), monsters.begin(), monsters.end());
  if (turn == Turn::previous) {
    std::ranges::reverse(round);
  }
  const auto at = std::ranges::find(round, current);
  if (round.end() - at > 1) {
    return *(at + 1);
  }
  return round.empty() ? kNoEntity : round.front();
}

}  // namespace ghould::sample
