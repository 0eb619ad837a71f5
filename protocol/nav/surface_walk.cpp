#include "protocol/nav/surface_walk.h"

#include <algorithm>
#include <optional>

namespace ghould {
namespace {

constexpr float kNearSquared = 4 * kEdgeTolerance * kEdgeTolerance;

struct Exit {
  std::size_t edge = 0;
  Vec2 point{};
};

// Where the step leaves the polygon, if it does.
std::optional<Exit> find_exit(const Polygon& polygon, Vec2 from, Vec2 to) {
  std::optional<Exit> exit;
  float earliest = 2;
  for (std::size_t edge = 0; edge < polygon.corner_count; ++edge) {
    const float beyond = polygon.outline.distance_outside(edge, to);
    if (beyond <= kEdgeTolerance) {
      continue;
    }
    const float room = std::max(0.0F, -polygon.outline.distance_outside(edge, from));
    if (const float fraction = room / (room + beyond); fraction < earliest) {
      earliest = fraction;
      exit = Exit{edge, from + (to - from) * fraction};
    }
  }
  return exit;
}

// Beyond a sharp corner the tolerances of its two edges overlap for some centimetres, so a step can
// leave from there, out of reach of every link.
Vec2 on_its_edge(const Polygon& polygon, const Exit& exit) {
  const Vec2 start = plan(polygon.corners[exit.edge]);
  const Vec2 end = plan(polygon.edge_end(exit.edge));
  return start + (end - start) * nearest_fraction(start, end, exit.point);
}

// The link that a step towards `to` takes at `point`. At a corner, where a wall and a link meet,
// that is the link, whichever edge the step happened to cross first.
std::optional<LinkId> find_link(const NavMesh& mesh, const Polygon& polygon, Vec2 point, Vec2 to) {
  std::optional<LinkId> nearest;
  float least_gap = kNearSquared;
  for (LinkId id = polygon.first_link; id < polygon.end_link; ++id) {
    const Link& link = mesh.link(id);
    if (polygon.outline.distance_outside(link.edge, to) <= 0) {
      continue;
    }
    const float gap = distance_squared_to_segment(link.left, link.right, point);
    if (gap < least_gap) {
      least_gap = gap;
      nearest = id;
    }
  }
  return nearest;
}

bool cross(const NavMesh& mesh, LinkId link, Walk& walk) {
  if (walk.link_count == Walk::kMaxLinks) {
    return false;
  }
  walk.links[walk.link_count++] = link;
  walk.polygon = mesh.link(link).to;
  return true;
}

// At the tip of a wall, the floor ahead may belong to a polygon that meets this one only at that
// point. This circles the tip, each way, looking for one that the step can go on in.
bool circle_wall_tip(const NavMesh& mesh, Vec2 to, Walk& walk) {
  const auto is_here = [&](Vec2 point) { return length_squared(point - walk.end) < kNearSquared; };
  const Polygon& start = mesh.polygon(walk.polygon);
  for (LinkId first = start.first_link; first < start.end_link; ++first) {
    for (const Side side : {Side::left, Side::right}) {
      const Vec2 tip = mesh.link(first).end(side);
      if (!is_here(tip)) {
        continue;
      }
      Walk tried = walk;
      for (std::optional link = first; link && cross(mesh, *link, tried);
           link = mesh.link_ending_at(tried.polygon, side, tip)) {
        if (const auto exit = find_exit(mesh.polygon(tried.polygon), tip, to);
            !exit || !is_here(exit->point)) {
          walk = tried;
          walk.end = tip;
          return true;
        }
      }
    }
  }
  return false;
}

// Carries `walk` on towards `to`. Returns the edge of its last polygon that stopped it, if one did.
std::optional<std::size_t> advance(const NavMesh& mesh, Vec2 to, Walk& walk) {
  while (const auto exit = find_exit(mesh.polygon(walk.polygon), walk.end, to)) {
    const Polygon& polygon = mesh.polygon(walk.polygon);
    const auto link = find_link(mesh, polygon, on_its_edge(polygon, *exit), to);
    walk.end = exit->point;
    if (!(link ? cross(mesh, *link, walk) : circle_wall_tip(mesh, to, walk))) {
      walk.met_wall = true;
      return exit->edge;
    }
  }
  walk.end = to;
  return std::nullopt;
}

}  // namespace

Walk walk_straight(const NavMesh& mesh, PolygonId polygon, Vec2 from, Vec2 to) {
  Walk walk;
  walk.end = from;
  walk.polygon = polygon;
  advance(mesh, to, walk);
  return walk;
}

Walk slide(const NavMesh& mesh, PolygonId polygon, Vec2 from, Vec2 to) {
  constexpr int kMostWalls = 3;
  Walk walk;
  walk.end = from;
  walk.polygon = polygon;
  const Vec2 wanted = to - from;
  for (int walls = 0; walls < kMostWalls; ++walls) {
    const auto wall = advance(mesh, to, walk);
    if (!wall) {
      break;
    }
    const Outline& outline = mesh.polygon(walk.polygon).outline;
    to -= outline.outward(*wall) * outline.distance_outside(*wall, to);
    // In a sharp corner the second wall would turn the step back, and the walker would shake.
    if (glm::dot(to - walk.end, wanted) <= 0) {
      break;
    }
  }
  return walk;
}

}  // namespace ghould
