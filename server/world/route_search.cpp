#include "server/world/route_search.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <limits>
#include <utility>

namespace ghould {
namespace {

// Trusting the landmarks a little too much skips the many routes that are all but equally long.
constexpr float kLandmarkWeight = 1.04F;

float priority_of(std::uint64_t queued) {
  return std::bit_cast<float>(static_cast<std::uint32_t>(queued >> 32));
}

// A point on a link has no side, which would turn the first funnel inside out.
Vec2 off_the_edges(const Polygon& polygon, Vec2 point) {
  constexpr float kShare = 0.005F;
  Vec2 inwards{};
  for (std::size_t corner = 0; corner < polygon.corner_count; ++corner) {
    inwards += plan(polygon.corners[corner]) - point;
  }
  return point + inwards * (kShare / static_cast<float>(polygon.corner_count));
}

// To cross a link and come back to a point is as far as to go on to the point's mirror image.
Vec2 mirrored_beyond(const Link& link, Vec2 point) {
  const Vec2 across = link.left - link.right;
  const float short_of_link = std::max(0.0F, leftness(across, point - link.right));
  return point + Vec2(-across.y, across.x) * (2 * short_of_link / length_squared(across));
}

}  // namespace

// The funnel knows its tightest corners and `last` knows the latest, so at most two bends are
// followed. A longer chain of corners comes out a little short.
inline void RouteSearch::Window::bend_towards(Vec2 left, Vec2 right, const Link& last) {
  for (int bends = 0; bends < 2; ++bends) {
    const Funnel::Bend bend = funnel.bend_to(left, right);
    if (bend == Funnel::Bend::none) {
      return;
    }
    const Vec2 corner = bend == Funnel::Bend::left ? funnel.left : funnel.right;
    apex_distance += glm::distance(funnel.apex, corner);
    funnel = {corner, last.left, last.right};
  }
}

inline float RouteSearch::Window::distance_to(Vec2 point, const Link& last) const {
  Window bent = *this;
  bent.bend_towards(point, point, last);
  return bent.apex_distance + glm::distance(bent.funnel.apex, point);
}

RouteSearch::RouteSearch(const NavMesh& mesh, std::size_t capacity)
    : mesh_(&mesh), capacity_(capacity), node_of_link_(mesh.links().size()) {
  nodes_.reserve(std::min(capacity + kMaxCorners * 4, mesh.links().size()));
  queue_.reserve(nodes_.capacity() * 2);
}

void RouteSearch::spread_from(const Place& goal) {
  aim_.reset();
  start(goal);
}

void RouteSearch::aim(const Place& goal, const Place& walker, const Landmarks& landmarks) {
  aim_ = {plan(walker.position), &landmarks, landmarks.bounds_at(*mesh_, walker)};
  start(goal);
}

void RouteSearch::start(const Place& goal) {
  nodes_.clear();
  queue_.clear();
  goal_polygon_ = goal.polygon;
  const Polygon& polygon = mesh_->polygon(goal.polygon);
  const Vec2 apex = off_the_edges(polygon, plan(goal.position));
  for (LinkId id = polygon.first_link; id < polygon.end_link; ++id) {
    reach(id, {{apex, mesh_->link(id).left, mesh_->link(id).right}}, kNoNode);
  }
}

inline RouteSearch::NodeId RouteSearch::node_at(LinkId link) const {
  const NodeId node = node_of_link_[link];
  return node < nodes_.size() && nodes_[node].link == link ? node : kNoNode;
}

void RouteSearch::reach(LinkId id, const Window& window, NodeId parent) {
  const Link& link = mesh_->link(id);
  const Vec2 middle = link.middle();
  const float rank = window.distance_to(aim_ ? mirrored_beyond(link, aim_->walker) : middle, link);

  NodeId node = node_at(id);
  if (node == kNoNode) {
    node = node_of_link_[id] = static_cast<NodeId>(nodes_.size());
    nodes_.emplace_back();
  } else if (rank >= nodes_[node].rank) {
    return;
  }
  nodes_[node] = {window, id, parent, rank};

  // No route through the link is shorter than its priority.
  const float half_width = glm::distance(link.left, middle);
  float priority = rank - half_width;
  if (aim_) {
    const float behind = window.distance_to(middle, link) - half_width;
    const float ahead = aim_->landmarks->least_distance(id, aim_->bounds) - half_width;
    priority = std::max(rank, behind + ahead * kLandmarkWeight);
  }
  priority = std::max(0.0F, priority);  // the bits of such floats sort as the floats do
  queue_.push_back(std::uint64_t{std::bit_cast<std::uint32_t>(priority)} << 32 | node);
  std::ranges::push_heap(queue_, std::greater{});
}

RouteSearch::NodeId RouteSearch::expand_next() {
  std::ranges::pop_heap(queue_, std::greater{});
  const auto node = static_cast<NodeId>(queue_.back());
  queue_.pop_back();
  if (std::exchange(nodes_[node].expanded, true)) {
    return node;
  }
  const auto is_expanded = [&](LinkId link) {
    const NodeId found = node_at(link);
    return found != kNoNode && nodes_[found].expanded;
  };
  const Link& entry = mesh_->link(nodes_[node].link);
  const Polygon& polygon = mesh_->polygon(entry.to);
  for (LinkId id = polygon.first_link; id < polygon.end_link; ++id) {
    const Link& exit = mesh_->link(id);
    if (is_expanded(exit.reverse) || is_expanded(id)) {
      continue;
    }
    Window window = nodes_[node].window;
    window.bend_towards(exit.left, exit.right, entry);
    Funnel& funnel = window.funnel;
    funnel.left = funnel.inside_left(exit.left) ? exit.left : funnel.left;
    funnel.right = funnel.inside_right(exit.right) ? exit.right : funnel.right;
    reach(id, window, node);
  }
  return node;
}

std::optional<float> RouteSearch::route_from(const Place& walker, Corridor& corridor) {
  if (walker.polygon == goal_polygon_) {
    corridor.clear();
    return 0;
  }
  NodeId best = kNoNode;
  float shortest = std::numeric_limits<float>::infinity();
  const auto consider = [&](NodeId node) {
    const Link& link = mesh_->link(nodes_[node].link);
    if (link.to == walker.polygon) {
      const float length = nodes_[node].window.distance_to(plan(walker.position), link);
      best = length < shortest ? node : best;
      shortest = std::min(shortest, length);
    }
  };

  const Polygon& polygon = mesh_->polygon(walker.polygon);
  for (LinkId id = polygon.first_link; id < polygon.end_link; ++id) {
    if (const NodeId node = node_at(mesh_->link(id).reverse);
        node != kNoNode && nodes_[node].expanded) {
      consider(node);
    }
  }
  while (!queue_.empty() && priority_of(queue_.front()) < shortest) {
    if (nodes_.size() > capacity_) {
      return std::nullopt;
    }
    consider(expand_next());
  }
  if (best == kNoNode) {
    return std::nullopt;
  }

  corridor.clear();
  for (NodeId node = best; node != kNoNode && corridor.has_room(); node = nodes_[node].parent) {
    corridor.append(mesh_->link(nodes_[node].link).reverse);
  }
  return shortest;
}

}  // namespace ghould
