#pragma once

#include <memory>

#include "protocol/nav/nav_mesh.h"

namespace ghould {

// Answers from Detour's own queries, to hold the project's movement against.
class DetourJudge {
 public:
  explicit DetourJudge(const NavMesh& mesh);

  // Within 2 cm on the ground plan and 10 cm in height.
  bool is_on_mesh(Vec3 point) const;
  // Whether a walk of about `longest` metres joins the two places.
  bool can_step(const Place& from, const Place& to, float longest) const;

 private:
  const NavMesh& mesh_;
  std::shared_ptr<dtNavMeshQuery> query_;
};

}  // namespace ghould
