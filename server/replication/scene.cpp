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
    if (earlier != earlier_.end() && earlier->record == item.record) {
      item.still_for = std::min<std::uint8_t>(earlier->still_for + 1, kTicksToRest);
    }
  }
}

}  // namespace ghould
