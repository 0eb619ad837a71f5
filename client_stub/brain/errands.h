#pragma once

#include <set>

#include "client_stub/brain/knowledge.h"

// Who does what in a round of `escape`. Bots do not talk: each works out the same division of
// labour from where everyone is. Both give kNoEntity for nothing, and never one of `shunned`.
namespace ghould::brain {

// The fallen teammate whom this player should help up.
EntityId teammate_to_revive(const Knowledge& known, const std::set<EntityId>& shunned);

// This player's share of the pickups, or the nearest exit once they are all collected.
EntityId thing_to_reach(const Knowledge& known, const std::set<EntityId>& shunned);

}  // namespace ghould::brain
