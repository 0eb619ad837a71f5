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
      found_corners_(mesh.polygons().size() + 2),
      rooms_beyond_(mesh.room_count()),
      reachable_(mesh.room_count()) {
  // A polygon takes one node, and one more for each side of its tile that it is entered from.
  constexpr std::size_t kNodesForPolygon = 4;
  constexpr std::size_t kDetourNodeLimit = 65'535;
  query_->init(&mesh.detour(),
               static_cast<int>(std::min(corridor_.size() * kNodesForPolygon, kDetourNodeLimit)));
  frontier_.reserve(mesh.room_count());
  for (const Link& link : mesh.links()) {
    const RoomId from = mesh.polygon(mesh.link(link.reverse).to).room;
    if (const RoomId to = mesh.polygon(link.to).room; to != from && !link.forbidden) {
      rooms_beyond_[from].push_back(to);
    }
  }
}

PathFinder::~PathFinder() = default;

PathStatus PathFinder::find(const Place& from, const Place& to, std::vector<Vec3>& corners) {
  Corridor corridor = search(from, to);
  corners.assign(corridor.start == from ? 0 : 1, from.position);
  while (take_leg(corridor, corners) != nullptr) {
  }
  return corridor.status;
}

const Passage* PathFinder::find_leg(const Place& from, const Place& to,
                                    std::vector<Vec3>& corners) {
  Corridor corridor = search(from, to);
  corners.assign(corridor.start == from ? 0 : 1, from.position);
  return take_leg(corridor, corners);
}

PathFinder::Corridor PathFinder::search(const Place& from, const Place& to) {
  const Place start = mesh_.footing(from);
  Place goal = mesh_.footing(to);
  // Detour measures between the middles of edges, which bends even a path across open floor.
  const Walk direct =
      walk_straight(mesh_, start.polygon, plan(start.position), plan(goal.position));
  if (!direct.met_wall && direct.polygon == goal.polygon) {
    return {start, goal};
  }

  mark_rooms_reachable_from(mesh_.room_of(start));
  const bool reachable = reachable_[mesh_.room_of(goal)] != 0;
  goal = reachable ? goal : mesh_.nearest_in_rooms(reachable_, goal.position);
  const dtPolyRef goal_ref = mesh_.polygon(goal.polygon).detour_ref;
  const dtQueryFilter filter;
  int count = 0;
  query_->findPath(mesh_.polygon(start.polygon).detour_ref, goal_ref,
                   glm::value_ptr(start.position), glm::value_ptr(goal.position), &filter,
                   corridor_.data(), &count, static_cast<int>(corridor_.size()));
  // A path that was cut short carries Detour's success bit too, so look at where it ends.
  const bool whole = count > 0 && corridor_[count - 1] == goal_ref;
  if (count > 0 && mesh_.polygon(mesh_.polygon_of(corridor_[count - 1])).is_passage()) {
    --count;
  }
  return {start, count > 0 ? goal : start, std::span(corridor_).first(count),
          reachable && whole ? PathStatus::ok : PathStatus::partial};
}

const Passage* PathFinder::take_leg(Corridor& corridor, std::vector<Vec3>& corners) {
  if (corridor.refs.empty()) {
    corners.insert(corners.end(), {corridor.start.position, corridor.goal.position});
    return nullptr;
  }
  const auto passage_at = [&](std::uint32_t ref) {
    return mesh_.polygon(mesh_.polygon_of(ref)).passage;
  };
  const auto leg_end = std::ranges::find_if(
      corridor.refs, [&](std::uint32_t ref) { return passage_at(ref) != kNoPassage; });
  const Passage* passage =
      leg_end == corridor.refs.end() ? nullptr : &mesh_.passages()[passage_at(*leg_end)];
  const Vec3 end = (passage == nullptr ? corridor.goal : passage->start).position;
  int count = 0;
  query_->findStraightPath(glm::value_ptr(corridor.start.position), glm::value_ptr(end),
                           corridor.refs.data(), static_cast<int>(leg_end - corridor.refs.begin()),
                           glm::value_ptr(found_corners_.front()), nullptr, nullptr, &count,
                           static_cast<int>(found_corners_.size()));
  corners.insert(corners.end(), found_corners_.begin(), found_corners_.begin() + count);
  if (passage != nullptr) {
    corridor.start = passage->end;
    corridor.refs = {leg_end + 1, corridor.refs.end()};
  }
  return passage;
}

void PathFinder::mark_rooms_reachable_from(RoomId start) {
  std::ranges::fill(reachable_, 0);
  reachable_[start] = 1;
  frontier_.assign(1, start);
  while (!frontier_.empty()) {
    const RoomId room = frontier_.back();
    frontier_.pop_back();
    for (const RoomId next : rooms_beyond_[room]) {
      if (reachable_[next] == 0) {
        reachable_[next] = 1;
        frontier_.push_back(next);
      }
    }
  }
}

}  // namespace ghould
