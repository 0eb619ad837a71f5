#include "server/replication/scene.h"

#include <algorithm>

namespace ghould {

void Scene::update(std::span<const EntityState> states, const Catalog& catalog) {
  items_.swap(earlier_);
  items_.clear();
  auto earlier = earlier_.begin();
  for (const EntityState& state : states) {
    Item& item = items_.emplace_back(Item{net::Record::of(state), catalog.types[state.type].role});
    while (earlier != earlier_.end() && earlier->record.id < state.id) {
      ++earlier;
    }
    item.position = state.position;
    item.is_new = earlier == earlier_.end() || earlier->record.id != state.id;
    if (!item.is_new) {
      item.step = state.position - earlier->position;
      item.still_for = earlier->record == item.record
                           ? std::min<std::uint8_t>(earlier->still_for + 1, kTicksToRest)
                           : 0;
    }
  }
}

const Scene::Item* Scene::find(EntityId id) const {
  const auto found =
      std::ranges::lower_bound(items_, id, {}, [](const Item& item) { return item.record.id; });
  return found != items_.end() && found->record.id == id ? &*found : nullptr;
}

}  // namespace ghould
