#pragma once

#include "server/ai/mind.h"

namespace ghould {

// Whether something `offset` away is within the range and cone of one who faces `facing`, or every
// way.
bool is_in_view(const Sight& sight, std::optional<Vec2> facing, Vec3 offset);
// Whether a ray from `eye` reaches the player's head, chest or feet.
bool has_clear_line(const World& world, const Rules& rules, Vec3 eye, const Player& player);
// Whether the monster's own eyes see this point.
bool sees_point(const Mind& mind, Vec3 point);

// Takes, keeps or forgets a target. Forgetting one leaves a clue where they were last perceived.
void update_target(Mind& mind, bool may_look);
// The player has given themself away, by a noise or a blow.
void notice(Mind& mind, PlayerRef player, TargetChange::Cause cause);

// Whether the player is within `radius` and the height limit, along a line that is clear for both
// sight and a blow. While they are
// not, the monster will think again by the first tick on which they could be.
bool is_in_reach(Mind& mind, const Player& player, float radius);

// Hurts a player whom the monster touches, if its type does that and it is time to.
void hurt_by_touch(Mind& mind);

}  // namespace ghould
