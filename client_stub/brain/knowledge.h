#pragma once

#include <algorithm>
#include <span>

#include "client_stub/brain/round.h"
#include "protocol/entity.h"
#include "protocol/movement.h"

namespace ghould::brain {

// What a player knows as they choose an input.
struct Knowledge {
  const EntityState* find(EntityId id) const {
    const auto found = std::ranges::lower_bound(entities, id, {}, &EntityState::id);
    return found != entities.end() && found->id == id ? &*found : nullptr;
  }
  const Catalog::Type& type_of(const EntityState& entity) const {
    return catalog.types[entity.type];
  }
  bool is_in_passage() const { return nav.polygon(place.polygon).is_passage(); }
  int ticks(float seconds) const {
    return static_cast<int>(seconds * static_cast<float>(rules.tick_rate));
  }

  const NavMesh& nav;
  const Catalog& catalog;
  const MovementRules& rules;
  const DoorStates& doors;
  std::span<const EntityState> entities;  // as they are drawn, in order of id
  EntityId self = kNoEntity;
  Place place;
  const Round* round = nullptr;  // if the mode is `escape`
};

}  // namespace ghould::brain
