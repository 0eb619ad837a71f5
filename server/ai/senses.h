#pragma once

#include "server/ai/mind.h"

namespace ghould {

// Takes, keeps or forgets a target.
void update_target(Mind& mind);

// Whether the player is within `radius` and the height limit, along a clear line. While they are
// not, the monster will think again by the first tick on which they could be.
bool is_in_reach(Mind& mind, const Player& player, float radius);

// Hurts a player whom the monster touches, if its type does that and it is time to.
void hurt_by_touch(Mind& mind);

}  // namespace ghould
