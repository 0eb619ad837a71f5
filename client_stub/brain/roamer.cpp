#include "client_stub/brain/roamer.h"

namespace ghould::brain {

Input Roamer::steer(PathFinder& paths, const MovementRules& rules, const Place& now,
                    const DoorStates& doors, Gait gait) {
  // A respawn may have left the goal on another island.
  if (const IslandId island = paths.mesh().island_of(now); island != island_) {
    island_ = island;
    walker_.stop();
  }
  const Input input = walker_.steer(paths, rules, now, gait, doors);
  if (!walker_.arrived()) {
    return input;
  }
  walker_.go_to(paths, now, paths.mesh().random_place(island_, random_));
  return walker_.steer(paths, rules, now, gait, doors);
}

}  // namespace ghould::brain
