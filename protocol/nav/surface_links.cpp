#include "protocol/nav/surface_links.h"

#include <algorithm>
#include <compare>
#include <optional>

#include <DetourNavMesh.h>

namespace ghould {
namespace {

struct Joint {
  PolygonId from = 0;
  bool at_passage = false;
  std::uint8_t from_edge = 0;
  PolygonId to = 0;
  std::uint8_t to_edge = 0;

  Joint reversed() const { return {to, at_passage, to_edge, from, from_edge}; }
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

// Tries `joint` against each edge of the polygon that it leads to.
void add_floor_joints(const Surface& surface, Joint joint, std::vector<Joint>& joints) {
  for (; joint.to_edge < surface.polygons[joint.to].corner_count; ++joint.to_edge) {
    if (opening_of(surface, joint) && opening_of(surface, joint.reversed())) {
      joints.insert(joints.end(), {joint, joint.reversed()});
    }
  }
}

// Sorted, with both directions of each.
std::vector<Joint> find_joints(const dtNavMesh& detour, const Surface& surface) {
  std::vector<Joint> joints;
  for (PolygonId from = 0; from < surface.polygons.size(); ++from) {
    const dtMeshTile* tile = nullptr;
    const dtPoly* poly = nullptr;
    detour.getTileAndPolyByRefUnsafe(surface.polygons[from].detour_ref, &tile, &poly);
    for (auto link = poly->firstLink; link != DT_NULL_LINK; link = tile->links[link].next) {
      const std::uint8_t edge = tile->links[link].edge;
      const PolygonId to = surface.polygon_of(detour, tile->links[link].ref);
      if (surface.polygons[from].is_passage()) {
        const Joint joint{from, true, edge, to, edge};
        joints.insert(joints.end(), {joint, joint.reversed()});
      } else if (!surface.polygons[to].is_passage()) {
        add_floor_joints(surface, {from, false, edge, to}, joints);
      }
    }
  }
  std::ranges::sort(joints);
  joints.erase(std::unique(joints.begin(), joints.end()), joints.end());
  return joints;
}

// Circles the left end of `start` from polygon to polygon. Only a wall can stop that, or a
// door, which may be one.
bool wall_at_left_of(const Surface& surface, LinkId start) {
  constexpr int kMostPolygonsAtAPoint = 32;
  const Vec2 pivot = surface.links[start].left;
  LinkId current = start;
  for (int turn = 0; turn < kMostPolygonsAtAPoint; ++turn) {
    const auto next = surface.link_ending_at(surface.links[current].to, Side::left, pivot);
    if (!next || surface.links[*next].door != kNoDoor) {
      return true;
    }
    if (*next == start) {
      return false;
    }
    current = *next;
  }
  return true;
}

// The links before `id` have been made.
Link link_of(const Surface& surface, const Joint& joint, LinkId id, LinkId reverse) {
  const Polygon& from = surface.polygons[joint.from];
  const Polygon& to = surface.polygons[joint.to];
  Link link{.to = joint.to,
            .reverse = reverse,
            .edge = joint.from_edge,
            .joins_passage = joint.at_passage,
            .door = to.door == from.door ? kNoDoor : to.door};
  if (joint.at_passage) {
    link.left = link.right = plan((to.is_passage() ? to : from).corners[joint.from_edge]);
    link.forbidden = to.is_passage() == (joint.from_edge == 1);
  } else {
    const Opening opening = reverse < id
                                ? Opening{surface.links[reverse].right, surface.links[reverse].left}
                                : *opening_of(surface, joint);
    link.left = opening.left;
    link.right = opening.right;
  }
  return link;
}

}  // namespace

void link_polygons(const dtNavMesh& detour, Surface& surface) {
  const std::vector<Joint> joints = find_joints(detour, surface);
  for (const Joint& joint : joints) {
    const auto id = static_cast<LinkId>(surface.links.size());
    const auto reverse =
        static_cast<LinkId>(std::ranges::lower_bound(joints, joint.reversed()) - joints.begin());
    surface.links.push_back(link_of(surface, joint, id, reverse));
    Polygon& from = surface.polygons[joint.from];
    if (from.end_any_link == 0) {
      from.first_link = from.end_link = id;
    }
    from.end_link += joint.at_passage ? 0 : 1;
    from.end_any_link = id + 1;
  }
  for (LinkId id = 0; id < surface.links.size(); ++id) {
    if (Link& link = surface.links[id]; !link.joins_passage) {
      link.wall_at_left = surface.links[link.reverse].wall_at_right = wall_at_left_of(surface, id);
    }
  }
}

}  // namespace ghould
