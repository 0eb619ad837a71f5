#pragma once

#include <vector>

#include "protocol/movement.h"
#include "protocol/nav/path_finder.h"

namespace ghould::brain {

// Takes a player to a goal by inputs alone, facing the way it walks.
// Only its first path allocates.
class Walker {
 public:
  void go_to(PathFinder& paths, const Place& from, const Place& goal);
  void stop() { corners_.clear(); }
  // True once steer() has found the player on the goal, or as near to it as one can walk.
  // It is also true before go_to() and after stop().
  bool arrived() const { return corners_.empty(); }

  // The input for this tick. After arrival it stands still, and keeps its facing.
  Input steer(PathFinder& paths, const MovementRules& rules, const Place& now, Gait gait);

 private:
  void plan_from(PathFinder& paths, const Place& now);
  void pass_reached_corners(const Place& now);
  bool at_end_of_path() const { return next_corner_ >= corners_.size(); }

  Place goal_;
  std::vector<Vec3> corners_;
  std::size_t next_corner_ = 0;
  Vec3 expected_{};  // where the last input should have led
  int ticks_blocked_ = 0;
  Yaw facing_ = 0;
};

}  // namespace ghould::brain
