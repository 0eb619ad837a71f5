#pragma once

#include "client_stub/brain/walker.h"
#include "protocol/random.h"

namespace ghould::brain {

// Walks a player between random points of whichever island it stands on.
class Roamer {
 public:
  explicit Roamer(Random random) : random_(random) {}

  // The input for this tick.
  Input steer(PathFinder& paths, const MovementRules& rules, const Place& now,
              const DoorStates& doors = {}, Gait gait = Gait::walk);

 private:
  Random random_;
  Walker walker_;
  IslandId island_ = 0;
};

}  // namespace ghould::brain
