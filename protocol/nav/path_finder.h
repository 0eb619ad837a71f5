#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "protocol/nav/nav_mesh.h"

namespace ghould {

enum class PathStatus : std::uint8_t {
  ok,       // it ends at the goal
  partial,  // it ends as near to the goal as it could get
};

// Detour's own path search, for players that a program steers. Monsters use the server's Router.
// Paths go through doors, shut or not, and along passages in their own direction.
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
  // The same, but the corners stop at the start of the path's first passage, which is returned.
  // Null if it has none.
  const Passage* find_leg(const Place& from, const Place& to, std::vector<Vec3>& corners);

 private:
  // A way over the floor and along passages, before it is pulled straight.
  struct Corridor {
    Place start;
    Place goal;
    std::span<const std::uint32_t> refs;  // none if the goal is in a straight line
    PathStatus status = PathStatus::ok;
  };

  Corridor search(const Place& from, const Place& to);
  // Adds the corners up to the next passage or the goal, and takes that stretch off the corridor.
  const Passage* take_leg(Corridor& corridor, std::vector<Vec3>& corners);
  void mark_rooms_reachable_from(RoomId start);

  const NavMesh& mesh_;
  std::unique_ptr<dtNavMeshQuery> query_;
  std::vector<std::uint32_t> corridor_;
  std::vector<Vec3> found_corners_;
  std::vector<std::vector<RoomId>> rooms_beyond_;
  std::vector<std::uint8_t> reachable_;  // by room
  std::vector<RoomId> frontier_;
};

}  // namespace ghould
