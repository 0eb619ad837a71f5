#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "protocol/nav/nav_mesh.h"

namespace ghould {

class RouteSearch;

// Long routes without a search. Each polygon has signs that give the way and the distance to some
// hubs, chosen so that any two polygons share a hub that lies all but on the shortest route between
// them. This is pruned landmark labelling, with a tolerance that keeps the signs few.
//
// Signs know nothing of doors or of the direction of passages. Threads may share them.
class Signposts {
 public:
  // Putting them up takes as long as a search for every few links, and about 2 kB for each link.
  static bool would_repay(const NavMesh& mesh, std::size_t monsters) {
    constexpr std::size_t kLinksForMonster = 8;
    constexpr std::size_t kMostLinks = 200'000;
    return mesh.links().size() <= std::min(kMostLinks, monsters * kLinksForMonster);
  }

  explicit Signposts(const NavMesh& mesh);

  // Replaces `links` with a way between two places, and returns about its length. Nothing if
  // they are not connected, or are nearer than `least_length`.
  std::optional<float> way(const Place& from, const Place& to, float least_length,
                           std::vector<LinkId>& links) const;

 private:
  using HubId = std::uint32_t;
  using StepId = std::uint32_t;
  using Units = std::uint32_t;  // of distance

  static constexpr StepId kAtHub = ~StepId{0};

  struct Sign {
    HubId hub = 0;
    StepId step = 0;
    std::uint16_t exit = 0;  // among the polygon's links
    // To the hub, from the exit's left end, middle and right end.
    std::array<std::uint16_t, 3> distances{};
  };

  // The steps to one hub are a tree, kept in depth-first order so that most lie beside their next.
  struct Step {
    LinkId link = 0;
    StepId next = kAtHub;  // of the last, whose link is the hub's own and is not crossed
  };

  // A link that a search from a hub has crossed.
  struct Arrival {
    LinkId link = 0;
    std::uint32_t before = 0;
    Vec3 distances{};
  };

  // A step, and how far its hub is by it. The lesser of two is the nearer.
  class Pointer;
  struct Scratch;

  template <typename Visit>
  bool any_sign(PolygonId polygon, Vec2 point, Visit visit) const;
  void note_hubs(PolygonId polygon, Vec2 point) const;
  void forget_hubs(PolygonId polygon) const;
  void join_ways(PolygonId from, StepId from_step, PolygonId to, StepId to_step,
                 std::vector<LinkId>& links) const;
  std::vector<Arrival> spread_until_served(LinkId site, RouteSearch& search) const;
  void put_up(HubId hub, std::span<const Arrival> arrivals);

  const NavMesh& mesh_;
  std::vector<std::vector<Sign>> signs_;  // by polygon
  std::vector<Step> steps_;
};

}  // namespace ghould
