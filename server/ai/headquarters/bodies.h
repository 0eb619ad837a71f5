#pragma once

#include <optional>
#include <vector>

#include "server/ai/state_runner.h"
#include "server/world/spatial_grid.h"

namespace ghould {

// The bodies that no guard has reported, or is reporting.
class UnreportedBodies {
 public:
  // Takes in those who have died since the last call.
  void update(const World& world, StateRunner& runner);
  // One that the guard sees, which nobody else will then report.
  std::optional<AgentId> claim_one_seen(const Mind& guard);
  // The guard who claimed it died before reporting it.
  void release(AgentId body);
  // It has been taken out of the match.
  void forget(AgentId body);

 private:
  bool changed_ = false;
  std::vector<AgentId> bodies_;
  std::vector<Vec2> points_;
  SpatialGrid grid_;
};

}  // namespace ghould
