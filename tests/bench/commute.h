#pragma once

#include <cstdint>
#include <vector>

#include "protocol/nav/nav_mesh.h"

namespace ghould {

// Agents that walk from one random goal to the next, at the Horde's patrol and wander speeds. Every
// mover is given the same starts and the same goals.
class Commute {
 public:
  struct Commuter {
    Place start;
    Place goal;
    float speed = 0;
    Random random;
  };

  Commute(const NavMesh& mesh, int count, std::uint64_t seed) : mesh_(mesh) {
    for (int agent = 0; agent < count; ++agent) {
      Random random(seed, agent);
      const Place start = mesh.random_place(mesh.largest_island(), random);
      const Place goal = mesh.random_place(mesh.largest_island(), random);
      commuters_.push_back({start, goal, agent % 2 == 0 ? 2.0F : 2.5F, random});
    }
  }

  const std::vector<Commuter>& commuters() const { return commuters_; }

  template <typename Mover>
  void begin(Mover& mover) const {
    for (int agent = 0; const Commuter& commuter : commuters_) {
      mover.add(commuter.start, commuter.speed);
      mover.travel(agent++, commuter.goal);
    }
  }

  template <typename Mover>
  void step(Mover& mover, float seconds) {
    mover.step(seconds);
    for (int agent = 0; Commuter & commuter : commuters_) {
      if (length_squared(mover.place_of(agent).position - commuter.goal.position) < 1) {
        commuter.goal = mesh_.random_place(mesh_.largest_island(), commuter.random);
        mover.travel(agent, commuter.goal);
      }
      ++agent;
    }
  }

 private:
  const NavMesh& mesh_;
  std::vector<Commuter> commuters_;
};

}  // namespace ghould
