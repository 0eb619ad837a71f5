#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "protocol/nav/nav_mesh.h"

namespace ghould {

enum class PathStatus : std::uint8_t {
  ok,       // it ends at the goal
  partial,  // it ends as near to the goal as it could get
};

// Detour's own path search, for players that a program steers. Monsters use the server's Router.
// It holds scratch space: share one between the bots of a thread.
class PathFinder {
 public:
  explicit PathFinder(const NavMesh& mesh);
  PathFinder(const PathFinder&) = delete;
  PathFinder& operator=(const PathFinder&) = delete;
  ~PathFinder();

  const NavMesh& mesh() const { return mesh_; }

  // Replaces `corners` with the points to walk through, from `from` itself to the end.
  // It allocates only if `corners` has to grow.
  PathStatus find(const Place& from, const Place& to, std::vector<Vec3>& corners);

 private:
  const NavMesh& mesh_;
  std::unique_ptr<dtNavMeshQuery> query_;
  std::vector<std::uint32_t> corridor_;
  std::vector<Vec3> found_corners_;
};

}  // namespace ghould
