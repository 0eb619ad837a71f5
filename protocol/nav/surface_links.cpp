#include "protocol/nav/surface_links.h"

#include <algorithm>
#include <compare>
#include <optional>

#include <DetourNavMesh.h>

namespace ghould {
namespace {

struct Joint {
  PolygonId from = 0;
  std::uint8_t from_edge = 0;
  PolygonId to = 0;
  std::uint8_t to_edge = 0;

  Joint reversed() const { return {to, to_edge, from, from_edge}; }
  auto operator<=>(const Joint&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
};

struct Opening {
  Vec2 left;
  Vec2 right;
};

// The stretch that the joint's two edges share, if they face each other.
std::optional<Opening> opening_of(const Surface& surface, const Joint& joint) {
  const Polygon& from = surface.polygons[joint.from];
  const Polygon& to = surface.polygons[joint.to];
  const Opening own{plan(from.edge_end(joint.from_edge)), plan(from.corners[joint.from_edge])};
  const Opening other{plan(to.corners[joint.to_edge]), plan(to.edge_end(joint.to_edge))};
  const Vec2 leftwards = own.left - own.right;
  const Opening shared{glm::dot(other.left - own.left, leftwards) < 0 ? other.left : own.left,
                       glm::dot(other.right - own.right, leftwards) > 0 ? other.right : own.right};
  const auto on_edge = [&](Vec2 point) {
    return std::abs(from.outline.distance_outside(joint.from_edge, point)) <= kEdgeTolerance;
  };
  if (on_edge(other.left) && on_edge(other.right) &&
      glm::dot(shared.left - shared.right, leftwards) > 0) {
    return shared;
  }
  return std::nullopt;
}

// Sorted, with both directions of each.
std::vector<Joint> find_joints(const dtNavMesh& detour, const Surface& surface) {
  std::vector<Joint> joints;
  for (PolygonId from = 0; from < surface.polygons.size(); ++from) {
    const dtMeshTile* tile = nullptr;
    const dtPoly* poly = nullptr;
    detour.getTileAndPolyByRefUnsafe(surface.polygons[from].detour_ref, &tile, &poly);
    for (auto link = poly->firstLink; link != DT_NULL_LINK; link = tile->links[link].next) {
      Joint joint{from, tile->links[link].edge, surface.polygon_of(detour, tile->links[link].ref)};
      for (; joint.to_edge < surface.polygons[joint.to].corner_count; ++joint.to_edge) {
        if (opening_of(surface, joint) && opening_of(surface, joint.reversed())) {
          joints.insert(joints.end(), {joint, joint.reversed()});
        }
      }
    }
  }
  std::ranges::sort(joints);
  joints.erase(std::unique(joints.begin(), joints.end()), joints.end());
  return joints;
}

// Circles the left end of `start` from polygon to polygon. Only a wall can stop that.
bool wall_at_left_of(const Surface& surface, LinkId start) {
  constexpr int kMostPolygonsAtAPoint = 32;
  const Vec2 pivot = surface.links[start].left;
  LinkId current = start;
  for (int turn = 0; turn < kMostPolygonsAtAPoint; ++turn) {
    const auto next = surface.link_ending_at(surface.links[current].to, Side::left, pivot);
    if (!next || *next == start) {
      return !next;
    }
    current = *next;
  }
  return true;
}

}  // namespace

void link_polygons(const dtNavMesh& detour, Surface& surface) {
  const std::vector<Joint> joints = find_joints(detour, surface);
  for (const Joint& joint : joints) {
    const auto id = static_cast<LinkId>(surface.links.size());
    const auto reverse =
        static_cast<LinkId>(std::ranges::lower_bound(joints, joint.reversed()) - joints.begin());
    const Opening opening = reverse < id
                                ? Opening{surface.links[reverse].right, surface.links[reverse].left}
                                : *opening_of(surface, joint);
    surface.links.push_back({opening.left, opening.right, joint.to, reverse, joint.from_edge});
    Polygon& from = surface.polygons[joint.from];
    from.first_link = from.end_link == 0 ? id : from.first_link;
    from.end_link = id + 1;
  }
  for (LinkId id = 0; id < surface.links.size(); ++id) {
    Link& link = surface.links[id];
    link.wall_at_left = surface.links[link.reverse].wall_at_right = wall_at_left_of(surface, id);
  }
}

}  // namespace ghould
