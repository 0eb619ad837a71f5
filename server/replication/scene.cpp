#include "server/replication/scene.h"

#include <algorithm>

#include "server/sim/match.h"

namespace ghould {
namespace {

EntityId id_of(const Scene::Item& item) {
  return item.record.id;
}

}  // namespace

void Scene::update(const Match& match, std::vector<EntityState>& states) {
  match.describe(states);
  update(states, match.catalog());
  auto next = items_.begin();
  for (AgentId agent = 0; const Monster& monster : match.monsters()) {
    if (monster.id != kNoEntity) {
      // Most come in order.
      if (next == items_.end() || next->record.id != monster.id) {
        next = std::ranges::lower_bound(items_, monster.id, {}, id_of);
      }
      (next++)->polygon = match.world().crowd[agent].place.polygon;
    }
    ++agent;
  }
}

void Scene::update(std::span<const EntityState> states, const Catalog& catalog) {
  if (!std::ranges::equal(items_, states, {}, id_of, &EntityState::id)) {
    realign(states);
  }
  auto item = items_.begin();
  for (const EntityState& state : states) {
    const net::Record record = net::Record::of(state);
    item->is_new = item->record.id == kNoEntity;
    item->step = item->is_new ? Vec3(0) : state.position - item->position;
    item->still_for =
        item->record == record ? std::min<std::uint8_t>(item->still_for + 1, kTicksToRest) : 0;
    item->record = record;
    item->role = catalog.types[state.type].role;
    (item++)->position = state.position;
  }
  update_index();
}

void Scene::update_index() {
  constexpr std::size_t kLarge = 256;
  constexpr float kCellSize = 10;
  if (!index_ && items_.size() < kLarge) {
    return;
  }
  index_ = index_ ? std::move(index_) : std::make_unique<Index>();
  index_->urgent.clear();
  index_->points.clear();
  for (const Item& item : items_) {
    if (item.is_always_known() || item.cannot_wait()) {
      index_->urgent.push_back(static_cast<std::uint32_t>(index_->points.size()));
    }
    index_->points.push_back(plan(item.position));
  }
  index_->grid.sort(index_->points, kCellSize);
}

void Scene::realign(std::span<const EntityState> states) {
  items_.swap(earlier_);
  items_.clear();
  auto earlier = earlier_.begin();
  for (const EntityState& state : states) {
    while (earlier != earlier_.end() && earlier->record.id < state.id) {
      ++earlier;
    }
    const bool stays = earlier != earlier_.end() && earlier->record.id == state.id;
    items_.push_back(stays ? *earlier : Item());
  }
}

const Scene::Item* Scene::find(EntityId id) const {
  const auto found = std::ranges::lower_bound(items_, id, {}, id_of);
  return found != items_.end() && found->record.id == id ? &*found : nullptr;
}

}  // namespace ghould
