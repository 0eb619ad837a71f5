#pragma once

#include <vector>

#include "protocol/movement.h"
#include "protocol/nav/path_finder.h"

namespace ghould::brain {

// Takes a player to a goal by inputs alone, facing the way it walks. It opens the doors in its
// way, and takes the passages on its path.
// Only its first path allocates.
class Walker {
 public:
  void go_to(PathFinder& paths, const Place& from, const Place& goal);
  void stop() { corners_.clear(); }
  // True once steer() has found the player on the goal, or as near to it as one can walk.
  // It is also true before go_to() and after stop().
  bool arrived() const { return corners_.empty(); }

  // The input for this tick. After arrival it stands still, and keeps its facing.
  Input steer(PathFinder& paths, const MovementRules& rules, const Place& now, Gait gait,
              const DoorStates& doors = {});

 private:
  // Sets the input to step towards `target`, and notes whether that gets anywhere.
  void step_towards(Vec3 target, const NavMesh& mesh, const MovementRules& rules, const Place& now,
                    const DoorStates& doors, Input& input);
  void ask_door_to_open(const MovementRules& rules, const Place& now, Input& input);
  void plan_from(PathFinder& paths, const Place& now);
  void pass_reached_corners(const Place& now);
  bool at_end_of_path() const { return next_corner_ >= corners_.size(); }

  Place goal_;
  std::vector<Vec3> corners_;
  std::size_t next_corner_ = 0;
  const Passage* passage_ = nullptr;  // it starts at the last corner
  Vec3 expected_{};                   // where the last input should have led
  int ticks_blocked_ = 0;
  int ticks_until_use_ = 0;
  int unanswered_uses_ = 0;
  Yaw facing_ = 0;
};

}  // namespace ghould::brain
