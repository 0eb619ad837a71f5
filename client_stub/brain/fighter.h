#pragma once

#include "client_stub/brain/lookout.h"
#include "client_stub/brain/roamer.h"

namespace ghould::brain {

Input shoot_at(const EntityState& quarry, const Knowledge& known);

// Sprints about the level, and stops to shoot what it sees. With nothing left to shoot, it runs
// into the path of a monster that it spares, to keep that one busy.
class Fighter {
 public:
  Fighter(Random random, Mercy mercy)
      : roamer_(random), lookout_({.range = 25, .patience = 4}, mercy) {}

  Input decide(PathFinder& paths, const Knowledge& known);

 private:
  void head_off(const EntityState& monster, PathFinder& paths, const Knowledge& known);

  Roamer roamer_;
  Walker baiter_;
  int ticks_to_next_bait_ = 0;
  Lookout lookout_;
};

}  // namespace ghould::brain
