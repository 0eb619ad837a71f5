#include "client_stub/library/known_world.h"

#include <algorithm>

#include "protocol/error.h"

namespace ghould::client {
namespace {

void check_frame(const net::Frame& frame, const Catalog& catalog, std::size_t known) {
  constexpr std::size_t kMostEntities = 1 << 20;
  if (known > kMostEntities) {
    throw Error("there are more than {} entities", kMostEntities);
  }
  for (const net::Track& track : frame.tracks) {
    if (track.record.type >= catalog.types.size()) {
      throw Error("an entity's type is not in the catalog");
    }
  }
}

}  // namespace

void KnownWorld::apply(const net::Frame& frame, const Catalog& catalog,
                       std::vector<Event>& events) {
  check_frame(frame, catalog, entities_.size());
  forget_the_gone(frame);
  projectiles_.clear();
  const auto known = std::ssize(entities_);
  for (const net::Track& track : frame.tracks) {
    const EntityState state = track.record.state();
    const Animation& clip = state.animation;
    const auto known_end = entities_.begin() + known;
    const auto old =
        std::ranges::lower_bound(entities_.begin(), known_end, state.id, {}, &EntityState::id);
    const bool is_new = old == known_end || old->id != state.id;
    if (is_new || old->animation.clip != clip.clip || old->animation.start != clip.start) {
      events.push_back(
          {Event::Kind::animation, clip.start, state.id, kNoEntity, clip.clip, clip.speed});
    }
    if (catalog.types[state.type].role == Role::projectile) {
      projectiles_.push_back(state.id);
    }
    if (is_new) {
      entities_.push_back(state);
    } else {
      *old = state;
    }
  }
  std::ranges::inplace_merge(entities_, entities_.begin() + known, {}, &EntityState::id);
}

void KnownWorld::forget_the_gone(const net::Frame& frame) {
  std::vector<EntityId>& gone = projectiles_;
  std::erase_if(gone, [&](EntityId id) {
    return std::ranges::binary_search(frame.tracks, id, {},
                                      [](const net::Track& track) { return track.record.id; });
  });
  gone.insert(gone.end(), frame.removed.begin(), frame.removed.end());
  if (gone.empty()) {
    return;
  }
  std::ranges::sort(gone);
  // Projectiles have the highest ids, so this seldom has far to go.
  const auto first = std::ranges::lower_bound(entities_, gone.front(), {}, &EntityState::id);
  const auto is_gone = [&](const EntityState& entity) {
    return std::ranges::binary_search(gone, entity.id);
  };
  entities_.erase(std::remove_if(first, entities_.end(), is_gone), entities_.end());
}

const EntityState* KnownWorld::find(EntityId id) const {
  const auto found = std::ranges::lower_bound(entities_, id, {}, &EntityState::id);
  return found != entities_.end() && found->id == id ? &*found : nullptr;
}

}  // namespace ghould::client
