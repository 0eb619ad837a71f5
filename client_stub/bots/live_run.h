#pragma once

#include "client_stub/bots/swarm.h"

namespace ghould::bots {

// Plays in real time, with progress on stderr, until the swarm is done or the program is
// interrupted. Throws Error.
Report run_swarm(const SwarmOptions& options);

}  // namespace ghould::bots
