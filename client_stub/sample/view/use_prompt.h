#pragma once

#include <span>
#include <string_view>

#include "protocol/movement.h"

namespace ghould::sample {

// Whether `use` would reach a thing. It may be on a table, and a client cannot tell that from a
// wall, so this errs towards yes.
bool is_at_hand(const NavMesh& mesh, const MovementRules& rules, const Place& place, Vec3 thing);

// What `use` would do for a player at `place`, as in "open the door". Empty if nothing.
// `alarms` are the positions of those that are not ringing.
std::string_view use_prompt(const NavMesh& mesh, const MovementRules& rules,
                            const DoorStates& doors, const Place& place,
                            std::span<const Vec3> alarms);

}  // namespace ghould::sample
