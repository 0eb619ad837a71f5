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

// Metres that an arrival must gain on those before it.
constexpr float kWorthKeeping = 0.15F;

constexpr float kBarred = std::numeric_limits<float>::infinity();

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
  constexpr float kTiny = 1e-9F;  // the end of a passage has no width
  const Vec2 across = link.left - link.right;
  const float short_of_link = std::max(0.0F, leftness(across, point - link.right));
  return point +
         Vec2(-across.y, across.x) * (2 * short_of_link / std::max(length_squared(across), kTiny));
}

}  // namespace

RouteSearch::RouteSearch(const NavMesh& mesh, std::size_t capacity) : capacity_(capacity) {
  fit(mesh);
}

RouteSearch& RouteSearch::scratch(const NavMesh& mesh) {
  thread_local RouteSearch search(mesh);
  search.fit(mesh);
  return search;
}

void RouteSearch::fit(const NavMesh& mesh) {
  constexpr std::size_t kOneExpansion = 32;
  constexpr std::size_t kArrivalsAtLink = 2;
  mesh_ = &mesh;
  latest_.resize(std::max(latest_.size(), mesh.links().size()));
  nodes_.reserve(std::min(capacity_, mesh.links().size() * kArrivalsAtLink) + kOneExpansion);
  queue_.reserve(nodes_.capacity());
  lines_.reserve(nodes_.capacity() * 2 + 1);
}

void RouteSearch::spread_from(const Place& goal, const Ways& ways) {
  aim_.reset();
  start(goal, ways);
}

void RouteSearch::aim(const Place& goal, const Place& walker, const Landmarks& landmarks,
                      const Ways& ways) {
  aim_ = {plan(walker.position), &landmarks, landmarks.bounds_at(*mesh_, walker)};
  start(goal, ways);
}

void RouteSearch::start(const Place& goal, const Ways& ways) {
  nodes_.clear();
  queue_.clear();
  goal_ = goal;
  ways_ = ways;
  const Polygon& polygon = mesh_->polygon(goal.polygon);
  const Funnel root = lines_.restart(off_the_edges(polygon, plan(goal.position)));
  for (LinkId id = polygon.first_link; id < polygon.end_any_link; ++id) {
    reach(id, root, kNoNode);
  }
}

inline RouteSearch::NodeId RouteSearch::latest_at(LinkId link) const {
  const LinkId reverse = mesh_->link(link).reverse;
  const NodeId node = latest_[std::min(link, reverse)];
  return node < nodes_.size() && (nodes_[node].link == link || nodes_[node].link == reverse)
             ? node
             : kNoNode;
}

// No route through this funnel is shorter.
inline float RouteSearch::priority_at(LinkId id, const Funnel& funnel, float toll,
                                      Vec3 distances) const {
  const Link& link = mesh_->link(id);
  const float half_width = glm::distance(link.left, link.right) / 2;
  const float behind = (std::min(distances[0], distances[2]) + distances[1] - half_width) / 2;
  if (!aim_) {
    return std::max(0.0F, behind);
  }
  const float ahead = aim_->landmarks->least_distance(id, aim_->bounds) - half_width;
  return std::max(toll + lines_.distance_to(funnel, mirrored_beyond(link, aim_->walker)),
                  behind + ahead * kLandmarkWeight);
}

// The search runs against the direction of travel.
inline float RouteSearch::toll_at(const Link& link) const {
  float toll =
      ways_.doors != nullptr && ways_.doors->is_shut(link.door) ? ways_.shut_door_metres : 0;
  if (link.joins_passage) {
    if (ways_.keeps_direction && mesh_->link(link.reverse).forbidden) {
      return kBarred;
    }
    if (const Polygon& beyond = mesh_->polygon(link.to); beyond.is_passage()) {
      const Vec3 span = beyond.corners[1] - beyond.corners[0];
      toll += glm::length(span) - glm::length(plan(span));
    }
  }
  return toll;
}

inline Vec3 RouteSearch::distances_to(const Link& link, const Funnel& funnel, float toll) const {
  return Vec3(lines_.distance_to(funnel.left), lines_.distance_to(funnel, link.middle()),
              lines_.distance_to(funnel.right)) +
         toll;
}

RouteSearch::Step RouteSearch::step_of(NodeId id) const {
  const Node& node = nodes_[id];
  return {id, node.parent != kNoNode ? std::optional(node.parent) : std::nullopt, node.link,
          distances_to(mesh_->link(node.link), node.funnel, node.toll)};
}

void RouteSearch::reach(LinkId id, const Funnel& before, NodeId parent) {
  const Link& link = mesh_->link(id);
  const float toll = toll_at(link) + (parent == kNoNode ? 0 : nodes_[parent].toll);
  if (toll == kBarred) {
    return;
  }
  const std::size_t bends_before = lines_.size();
  const Funnel funnel = lines_.extend(before, link);
  Vec3 distances = distances_to(link, funnel, toll);
  if (link.reverse < id) {
    std::swap(distances[0], distances[2]);
  }
  Vec3 best_yet = distances;
  const NodeId earlier = latest_at(id);
  if (earlier != kNoNode) {
    const Vec3 gain = nodes_[earlier].best_yet - distances;
    if (std::max({gain[0], gain[1], gain[2]}) < kWorthKeeping) {
      lines_.shrink_to(bends_before);
      return;
    }
    nodes_[earlier].outdone |= std::min({gain[0], gain[1], gain[2]}) >= 0;
    best_yet = glm::min(best_yet, nodes_[earlier].best_yet);
  }
  const auto node = latest_[std::min(id, link.reverse)] = static_cast<NodeId>(nodes_.size());
  nodes_.emplace_back() = {funnel, id, toll, parent, earlier, best_yet};
  // The bits of floats that are not negative sort as the floats do.
  const auto priority = std::bit_cast<std::uint32_t>(priority_at(id, funnel, toll, distances));
  queue_.push_back(std::uint64_t{priority} << 32 | node);
  std::ranges::push_heap(queue_, std::greater{});
}

RouteSearch::NodeId RouteSearch::take_next() {
  std::ranges::pop_heap(queue_, std::greater{});
  const auto node = static_cast<NodeId>(queue_.back());
  queue_.pop_back();
  return node;
}

void RouteSearch::expand(NodeId node) {
  const Funnel funnel = nodes_[node].funnel;
  const Link& entry = mesh_->link(nodes_[node].link);
  const Polygon& polygon = mesh_->polygon(entry.to);
  for (LinkId id = polygon.first_link; id < polygon.end_any_link; ++id) {
    if (id != entry.reverse) {
      reach(id, funnel, node);
    }
  }
}

std::optional<RouteSearch::Arrival> RouteSearch::best_arrival(const Place& walker, float limit) {
  Arrival best{.length = limit};
  if (walker.polygon == goal_.polygon) {
    best.length = glm::distance(plan(walker.position), plan(goal_.position));
    return best.length < limit ? std::optional(best) : std::nullopt;
  }
  const auto consider = [&](NodeId id) {
    const Node& node = nodes_[id];
    if (mesh_->link(node.link).to == walker.polygon) {
      const float length = node.toll + lines_.distance_to(node.funnel, plan(walker.position));
      best = length < best.length ? Arrival{id, length} : best;
    }
  };
  const Polygon& polygon = mesh_->polygon(walker.polygon);
  for (LinkId id = polygon.first_link; id < polygon.end_any_link; ++id) {
    for (NodeId node = latest_at(id); node != kNoNode; node = nodes_[node].earlier) {
      consider(node);
    }
  }
  while (!queue_.empty() && priority_of(queue_.front()) < best.length) {
    if (nodes_.size() > capacity_) {
      return std::nullopt;
    }
    const NodeId node = take_next();
    if (!nodes_[node].outdone) {
      expand(node);
    }
    consider(node);
  }
  return best.node != kNoNode ? std::optional(best) : std::nullopt;
}

std::optional<float> RouteSearch::distance_from(const Place& walker, float limit) {
  const auto best = best_arrival(walker, limit);
  return best ? std::optional(best->length) : std::nullopt;
}

std::optional<float> RouteSearch::route_from(const Place& walker, Corridor& corridor) {
  const auto best = best_arrival(walker, kBarred);
  if (!best) {
    return std::nullopt;
  }
  corridor.clear();
  for (NodeId node = best->node; node != kNoNode && corridor.has_room();
       node = nodes_[node].parent) {
    corridor.append(mesh_->link(nodes_[node].link).reverse);
  }
  return best->length;
}

}  // namespace ghould
