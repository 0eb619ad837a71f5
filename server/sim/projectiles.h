#pragma once

#include "server/ai/rules.h"
#include "server/world/world.h"

namespace ghould {

// Moves every projectile one tick. Each ends at the first player, wall or shut door in its way.
void move_projectiles(World& world, const Rules& rules);

}  // namespace ghould
