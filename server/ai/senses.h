#pragma once

#include "server/ai/sight.h"

namespace ghould {

// Takes, keeps or forgets a target. Forgetting one leaves a clue where they were last perceived.
void update_target(Mind& mind, bool may_look);
// The player has given themself away, by a noise or a blow.
void notice(Mind& mind, PlayerRef player, TargetChange::Cause cause);

// Whether the player is within `radius` and the height limit, along a line that is clear for both
// sight and a blow. While they are not, the monster will think again by the first tick on which
// they could be.
bool is_in_reach(Mind& mind, const Player& player, float radius);

// Hurts a player whom the monster touches, if its type does that and it is time to.
void hurt_by_touch(Mind& mind);

}  // namespace ghould
