#include "protocol/nav/path_finder.h"

#include <algorithm>

#include <DetourNavMeshQuery.h>
#include <glm/gtc/type_ptr.hpp>

#include "protocol/nav/surface_walk.h"

namespace ghould {

PathFinder::PathFinder(const NavMesh& mesh)
    : mesh_(mesh),
      query_(std::make_unique<dtNavMeshQuery>()),
      corridor_(mesh.polygons().size()),
      found_corners_(mesh.polygons().size() + 2) {
  // A polygon takes one node, and one more for each side of its tile that it is entered from.
  constexpr std::size_t kNodesForPolygon = 4;
  constexpr std::size_t kDetourNodeLimit = 65'535;
  query_->init(&mesh.detour(),
               static_cast<int>(std::min(corridor_.size() * kNodesForPolygon, kDetourNodeLimit)));
}

PathFinder::~PathFinder() = default;

PathStatus PathFinder::find(const Place& from, const Place& to, std::vector<Vec3>& corners) {
  // Detour measures between the middles of edges, which bends even a path across open floor.
  const Walk direct = walk_straight(mesh_, from.polygon, plan(from.position), plan(to.position));
  if (!direct.met_wall && direct.polygon == to.polygon) {
    corners.assign({from.position, to.position});
    return PathStatus::ok;
  }

  const bool reachable = mesh_.island_of(from) == mesh_.island_of(to);
  const Place goal = reachable ? to : mesh_.nearest_on_island(mesh_.island_of(from), to.position);
  const dtPolyRef goal_ref = mesh_.polygon(goal.polygon).detour_ref;
  const dtQueryFilter filter;
  int polygon_count = 0;
  query_->findPath(mesh_.polygon(from.polygon).detour_ref, goal_ref, glm::value_ptr(from.position),
                   glm::value_ptr(goal.position), &filter, corridor_.data(), &polygon_count,
                   static_cast<int>(corridor_.size()));
  int corner_count = 0;
  query_->findStraightPath(glm::value_ptr(from.position), glm::value_ptr(goal.position),
                           corridor_.data(), polygon_count, glm::value_ptr(found_corners_.front()),
                           nullptr, nullptr, &corner_count,
                           static_cast<int>(found_corners_.size()));
  corners.assign(found_corners_.begin(), found_corners_.begin() + corner_count);
  // A path that was cut short carries Detour's success bit too, so look at where it ends.
  const bool whole = polygon_count > 0 && corridor_[polygon_count - 1] == goal_ref;
  return reachable && whole ? PathStatus::ok : PathStatus::partial;
}

}  // namespace ghould
