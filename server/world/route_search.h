#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "protocol/nav/nav_mesh.h"
#include "server/world/corridor.h"
#include "server/world/funnel.h"
#include "server/world/landmarks.h"

namespace ghould {

// Searches the links outwards from a goal, only as far as it is asked to, and can be asked again.
//
// Each link remembers the funnel through which it was reached, so costs are the lengths of taut
// lines. Costs between the middles of edges would pick visibly longer routes on large polygons.
class RouteSearch {
 public:
  // It gives up after reaching `capacity` links.
  RouteSearch(const NavMesh& mesh, std::size_t capacity);

  // Spreads evenly, to serve any number of walkers.
  void spread_from(const Place& goal);
  // Heads for one walker, which takes far fewer steps.
  void aim(const Place& goal, const Place& walker, const Landmarks& landmarks);

  // Fills `corridor` with the way from `walker` to the goal, and returns its length.
  std::optional<float> route_from(const Place& walker, Corridor& corridor);

  // Runs a spreading search to its end, and reports the distance to the middle of each link.
  template <typename Visit>
  void for_every_link(Visit visit) {
    while (!queue_.empty()) {
      expand_next();
    }
    for (const Node& node : nodes_) {
      visit(node.link, node.rank);
    }
  }

  // Links reached since the search began: the measure of its work.
  std::size_t size() const { return nodes_.size(); }

 private:
  using NodeId = std::uint32_t;
  static constexpr NodeId kNoNode = ~NodeId{0};

  // What can be seen through a link from the last bend of the way to it.
  struct Window {
    Funnel funnel;
    float apex_distance = 0;  // from the goal

    void bend_towards(Vec2 left, Vec2 right, const Link& last);
    float distance_to(Vec2 point, const Link& last) const;
  };

  struct Node {
    Window window;
    LinkId link = 0;
    NodeId parent = kNoNode;
    float rank = 0;  // the lowest of those that reach a link keeps it
    bool expanded = false;
  };

  struct Aim {
    Vec2 walker;
    const Landmarks* landmarks;
    Landmarks::Bounds bounds;
  };

  void start(const Place& goal);
  NodeId node_at(LinkId link) const;
  void reach(LinkId id, const Window& window, NodeId parent);
  NodeId expand_next();

  const NavMesh* mesh_;
  std::size_t capacity_;
  PolygonId goal_polygon_ = 0;
  std::optional<Aim> aim_;
  std::vector<Node> nodes_;
  // Never cleared: an entry counts only if its node names the same link.
  std::vector<NodeId> node_of_link_;
  // A heap of priority bits above node ids, so that equal priorities still have one order.
  std::vector<std::uint64_t> queue_;
};

}  // namespace ghould
