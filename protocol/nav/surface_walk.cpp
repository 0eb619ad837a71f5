#include "protocol/nav/surface_walk.h"

#include <algorithm>
#include <optional>

namespace ghould {
namespace {

// A link or an edge that comes this near to a point, squared, touches it.
constexpr float kTouchingSquared = 4 * kEdgeTolerance * kEdgeTolerance;

// Where the step leaves the polygon, if it does. The point is put right on the outline, so that
// small errors cannot add up from one step to the next.
std::optional<Vec2> find_exit(const Polygon& polygon, Vec2 from, Vec2 to) {
  if (polygon.outline.contains(to)) {
    return std::nullopt;
  }
  float earliest = 1;
  for (std::size_t lane = 0; lane < Outline::kLanes; ++lane) {
    if (const float beyond = polygon.outline.distance_outside(lane, to); beyond > kEdgeTolerance) {
      const float room = std::max(0.0F, -polygon.outline.distance_outside(lane, from));
      earliest = std::min(earliest, room / (room + beyond));
    }
  }
  return polygon.nearest_on_outline(from + (to - from) * earliest);
}

// Goes through the polygons that touch the end of a walk: two at a link, and any number at a
// corner, where the edge that a step happens to cross first says nothing about the way on.
class Junction {
 public:
  Junction(const NavMesh& mesh, const DoorStates& doors, Walk& walk)
      : mesh_(mesh), doors_(doors), walk_(walk) {}

  // One that enter() could not go through, or kNoDoor.
  DoorId shut_door() const { return shut_door_; }

  // Takes the walk into the first other polygon that `accept` likes, if there is one.
  template <typename Accept>
  bool enter(Accept accept) {
    if (seen_count_ == seen_.size() || walk_.link_count == Walk::kMaxLinks) {
      return false;
    }
    const PolygonId here = seen_[seen_count_++] = walk_.polygon;
    for (LinkId id = mesh_.polygon(here).first_link; id < mesh_.polygon(here).end_link; ++id) {
      const Link& link = mesh_.link(id);
      if (distance_squared_to_segment(link.left, link.right, walk_.end) > kTouchingSquared ||
          std::count(seen_.begin(), seen_.begin() + seen_count_, link.to) > 0) {
        continue;
      }
      if (doors_.is_shut(link.door)) {
        shut_door_ = link.door;
        continue;
      }
      walk_.links[walk_.link_count++] = id;
      walk_.polygon = link.to;
      if (accept(mesh_.polygon(link.to)) || enter(accept)) {
        return true;
      }
      --walk_.link_count;
      walk_.polygon = here;
    }
    return false;
  }

 private:
  const NavMesh& mesh_;
  const DoorStates& doors_;
  Walk& walk_;
  DoorId shut_door_ = kNoDoor;
  std::array<PolygonId, 32> seen_;  // not cleared: only the first `seen_count_` are read
  std::size_t seen_count_ = 0;
};

// Carries `walk` on towards `to`. False if a wall stopped it.
bool advance(const NavMesh& mesh, const DoorStates& doors, Vec2 to, Walk& walk) {
  std::optional<Vec2> exit = find_exit(mesh.polygon(walk.polygon), walk.end, to);
  const auto leads_on = [&](const Polygon& polygon) {
    exit = find_exit(polygon, walk.end, to);
    return !exit || glm::distance(*exit, to) < glm::distance(walk.end, to) - kEdgeTolerance;
  };
  while (exit) {
    walk.end = *exit;
    if (Junction junction(mesh, doors, walk); !junction.enter(leads_on)) {
      walk.met_wall = true;
      walk.door = walk.door == kNoDoor ? junction.shut_door() : walk.door;
      return false;
    }
  }
  walk.end = to;
  return true;
}

bool is_open_at(const NavMesh& mesh, const DoorStates& doors, const Polygon& polygon,
                std::size_t edge, Vec2 point) {
  return std::ranges::any_of(
      mesh.links().subspan(polygon.first_link, polygon.end_link - polygon.first_link),
      [&](const Link& link) {
        return link.edge == edge && !doors.is_shut(link.door) &&
               distance_squared_to_segment(link.left, link.right, point) <= kTouchingSquared;
      });
}

// What is left of a blocked `step` along the wall that it follows most closely.
Vec2 along_wall(const NavMesh& mesh, const DoorStates& doors, Walk& walk, Vec2 step) {
  Vec2 best{};
  const auto try_edges = [&](const Polygon& polygon) {
    for (std::size_t edge = 0; edge < polygon.corner_count; ++edge) {
      const Vec2 start = plan(polygon.corners[edge]);
      const Vec2 end = plan(polygon.edge_end(edge));
      const Vec2 outward = polygon.outline.outward(edge);
      const Vec2 direction{outward.y, -outward.x};
      const float length = glm::dot(step, direction);
      const Vec2 ahead = walk.end + direction * std::copysign(3 * kEdgeTolerance, length);
      const Vec2 just_ahead = glm::mix(start, end, nearest_fraction(start, end, ahead));
      if (length * length > length_squared(best) &&
          distance_squared_to_segment(start, end, walk.end) <= kTouchingSquared &&
          length_squared((length > 0 ? end : start) - walk.end) > kTouchingSquared &&
          !is_open_at(mesh, doors, polygon, edge, just_ahead)) {
        best = direction * length;
      }
    }
    return false;
  };
  try_edges(mesh.polygon(walk.polygon));
  Junction(mesh, doors, walk).enter(try_edges);
  return best;
}

// Nearly every step that leaves its polygon passes one edge, well away from any corner, into the
// next polygon or along a plain wall. Returns false for any other step, and leaves `walk` alone.
bool slide_simply(const NavMesh& mesh, const DoorStates& doors, Vec2 to, Walk& walk) {
  const Polygon& polygon = mesh.polygon(walk.polygon);
  std::size_t edge = 0;
  int edges_passed = 0;
  for (std::size_t lane = 0; lane < Outline::kLanes; ++lane) {
    const int passed = polygon.outline.distance_outside(lane, to) > kEdgeTolerance ? 1 : 0;
    edges_passed += passed;
    edge += lane * passed;
  }
  if (edges_passed != 1 || edge >= polygon.corner_count) {
    return false;
  }
  const Vec2 step = to - walk.end;
  bool is_plain_wall = true;
  for (LinkId id = polygon.first_link; id < polygon.end_link; ++id) {
    const Link& link = mesh.link(id);
    is_plain_wall = is_plain_wall && link.edge != edge;
    if (link.edge == edge && !doors.is_shut(link.door) &&
        leftness(step, link.left - walk.end) > 0 && leftness(step, link.right - walk.end) < 0 &&
        mesh.polygon(link.to).outline.contains(to)) {
      walk.links[walk.link_count++] = id;
      walk.polygon = link.to;
      walk.end = to;
      return true;
    }
  }
  const auto is_clear_of = [&](Vec3 corner) {
    return length_squared(plan(corner) - walk.end) > length_squared(step) + kTouchingSquared;
  };
  if (!is_plain_wall || !is_clear_of(polygon.corners[edge]) ||
      !is_clear_of(polygon.edge_end(edge))) {
    return false;
  }
  const Vec2 along =
      to - polygon.outline.outward(edge) * polygon.outline.distance_outside(edge, to);
  walk.met_wall = polygon.outline.contains(along);
  walk.end = walk.met_wall ? along : walk.end;
  return walk.met_wall;
}

}  // namespace

Walk walk_straight(const NavMesh& mesh, PolygonId polygon, Vec2 from, Vec2 to,
                   const DoorStates& doors) {
  Walk walk;
  walk.end = from;
  walk.polygon = polygon;
  advance(mesh, doors, to, walk);
  return walk;
}

Walk slide(const NavMesh& mesh, PolygonId polygon, Vec2 from, Vec2 to, const DoorStates& doors) {
  constexpr int kMostWalls = 3;
  Walk walk;
  walk.end = from;
  walk.polygon = polygon;
  if (slide_simply(mesh, doors, to, walk) || advance(mesh, doors, to, walk)) {
    return walk;
  }
  const Vec2 wanted = to - from;
  bool blocked = true;
  for (int walls = 0; blocked && walls < kMostWalls; ++walls) {
    const Vec2 rest = along_wall(mesh, doors, walk, to - walk.end);
    // In a sharp corner the second wall would turn the step back, and the walker would shake.
    if (glm::dot(rest, wanted) <= 0) {
      break;
    }
    to = walk.end + rest;
    blocked = !advance(mesh, doors, to, walk);
  }
  return walk;
}

}  // namespace ghould
