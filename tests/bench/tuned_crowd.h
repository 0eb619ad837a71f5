#pragma once

#include <memory>
#include <vector>

#include "protocol/nav/nav_mesh.h"

class dtCrowd;

namespace ghould {

// The baseline: dtCrowd at its fastest. It has separation only, looks four radii for neighbours,
// and is handed a finished path for each new goal, since its own queue takes many seconds.
class TunedCrowd {
 public:
  TunedCrowd(const NavMesh& mesh, int capacity);

  void add(const Place& place, float speed);
  void travel(int agent, const Place& goal);
  void step(float seconds);
  Place place_of(int agent) const;

 private:
  const NavMesh& mesh_;
  std::shared_ptr<dtCrowd> crowd_;
  std::shared_ptr<dtNavMeshQuery> query_;
};

}  // namespace ghould
