#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "protocol/nav/nav_mesh.h"
#include "server/world/corridor.h"
#include "server/world/landmarks.h"
#include "server/world/taut_lines.h"

namespace ghould {

// What may pass where. The default passes everything, in both directions.
struct Ways {
  const DoorStates* doors = nullptr;
  float shut_door_metres = 0;  // added for each shut door; infinity bars the way
  bool keeps_direction = false;

  static Ways for_walker(const DoorStates& doors, bool opens_doors) {
    return {&doors, opens_doors ? 0 : std::numeric_limits<float>::infinity(), true};
  }
};

// Searches the links outwards from a goal, only as far as it is asked to, and can be asked again.
//
// Each arrival at a link carries the funnel that it came through, so costs are the lengths of taut
// lines. One way can be best to a link's left end and another to its right, so an arrival is kept
// if it is the best yet at either end or in the middle.
class RouteSearch {
 public:
  static constexpr std::size_t kUnlimited = std::size_t{1} << 32;

  // It gives up after `capacity` arrivals.
  RouteSearch(const NavMesh& mesh, std::size_t capacity = kUnlimited);

  // The calling thread's own, for a search that is over before the next call. A search is as large
  // as its mesh, so no match keeps one that it can do without.
  static RouteSearch& scratch(const NavMesh& mesh);

  // Spreads evenly, to serve any number of walkers.
  void spread_from(const Place& goal, const Ways& ways = {});
  // Heads for one walker, which takes far fewer steps.
  void aim(const Place& goal, const Place& walker, const Landmarks& landmarks, const Ways& ways);

  // Fills `corridor` with the way from `walker` to the goal, and returns its length.
  std::optional<float> route_from(const Place& walker, Corridor& corridor);

  // The length alone, if it is under `limit`.
  std::optional<float> distance_from(const Place& walker, float limit);

  // One arrival at a link.
  struct Step {
    std::uint32_t id = 0;  // below size()
    std::optional<std::uint32_t> before;
    LinkId link = 0;
    Vec3 distances{};  // to its left end, its middle and its right end
  };

  // Runs a spreading search to its end, going on only from the steps for which `visit` is true.
  template <typename Visit>
  void spread_while(Visit visit) {
    while (!queue_.empty()) {
      if (const NodeId node = take_next(); !nodes_[node].outdone && visit(step_of(node))) {
        expand(node);
      }
    }
  }

  // Arrivals since the search began: the measure of its work.
  std::size_t size() const { return nodes_.size(); }

 private:
  using NodeId = std::uint32_t;
  static constexpr NodeId kNoNode = ~NodeId{0};

  using Funnel = TautLines::Funnel;

  struct Node {
    Funnel funnel;
    LinkId link = 0;
    float toll = 0;  // metres on the way that the ground plan does not show
    NodeId parent = kNoNode;
    NodeId earlier = kNoNode;  // the arrival before it at this link or its reverse
    // Of all those arrivals: the distances to one end, the middle and the other end.
    Vec3 best_yet{};
    bool outdone = false;  // everywhere, by a later arrival
  };

  struct Aim {
    Vec2 walker;
    const Landmarks* landmarks;
    Landmarks::Bounds bounds;
  };

  struct Arrival {
    NodeId node = kNoNode;  // none within the goal's own polygon
    float length = 0;
  };

  void fit(const NavMesh& mesh);
  void start(const Place& goal, const Ways& ways);
  float toll_at(const Link& link) const;
  std::optional<Arrival> best_arrival(const Place& walker, float limit);
  NodeId latest_at(LinkId link) const;
  void reach(LinkId id, const Funnel& before, NodeId parent);
  float priority_at(LinkId id, const Funnel& funnel, float toll, Vec3 distances) const;
  Vec3 distances_to(const Link& link, const Funnel& funnel, float toll) const;
  Step step_of(NodeId id) const;
  NodeId take_next();
  void expand(NodeId node);

  const NavMesh* mesh_ = nullptr;
  std::size_t capacity_;
  Place goal_;
  Ways ways_;
  std::optional<Aim> aim_;
  TautLines lines_;
  std::vector<Node> nodes_;
  // By the lower id of a link and its reverse. It is never cleared: an entry counts only if its
  // node names the same link.
  std::vector<NodeId> latest_;
  // A heap of priority bits above node ids, so that equal priorities still have one order.
  std::vector<std::uint64_t> queue_;
};

}  // namespace ghould
