#pragma once

#include <set>

#include "client_stub/brain/lookout.h"
#include "client_stub/brain/walker.h"

namespace ghould::brain {

// Plays a round of `escape`. It walks to its pickups, so as not to be heard, and runs to the fallen
// and to the exit. It shoots only the monsters that come near.
class Escaper {
 public:
  // `known` has a round.
  Input decide(PathFinder& paths, const Knowledge& known);

 private:
  void choose_errand(PathFinder& paths, const Knowledge& known);
  Input run_errand(const EntityState& errand, PathFinder& paths, const Knowledge& known);

  Lookout lookout_{{.range = 10, .patience = 4}, Mercy::none};
  Walker walker_;
  EntityId errand_ = kNoEntity;
  std::set<EntityId> shunned_;  // it could not get to these, and tries the rest first
  int ticks_to_next_choice_ = 0;
  int ticks_there_ = 0;
};

}  // namespace ghould::brain
