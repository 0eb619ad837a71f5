#pragma once

#include <optional>

#include "client_stub/brain/lookout.h"
#include "client_stub/brain/roamer.h"

namespace ghould::brain {

// Roams, and shuts doors behind it. Near a monster it crouches, strikes if it has the monster's
// back, and otherwise tosses a decoy to turn it round.
class Sneak {
 public:
  Sneak(Random random, Mercy mercy)
      : roamer_(random), lookout_({.range = 10, .patience = 10}, mercy) {}

  Input decide(PathFinder& paths, const Knowledge& known);

 private:
  std::optional<DoorId> door_to_shut(const Knowledge& known);

  Roamer roamer_;
  Lookout lookout_;
  int ticks_to_next_toss_ = 0;
  DoorId door_passed_ = kNoDoor;
};

}  // namespace ghould::brain
