#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "protocol/nav/nav_mesh.h"
#include "server/world/landmarks.h"
#include "server/world/route_search.h"
#include "server/world/signposts.h"

namespace ghould {

// Numbers the moving goals of a match: one for each player and body size.
using BeaconId = std::uint32_t;

// It never moves. Those who follow nobody name it, so that a step can read a beacon without asking.
constexpr BeaconId kNoBeacon = 0;

// Finds routes to fixed goals one at a time, and to each moving goal once for all who follow it.
// Routes pass shut doors only for walkers who open them.
class Router {
 public:
  // Fewer monsters than this do not repay the memory of shared searches, or of signposts.
  static constexpr std::size_t kCrowd = 48;

  struct alignas(32) Beacon {
    Place place;
    RoomId room = 0;
    float radius = 0;
    // Changes whenever routes to it are out of date.
    std::uint32_t version = 0;
  };

  Router(const NavMesh& mesh, const Landmarks& landmarks, const DoorStates& doors);

  // From now on long routes come from these, wherever doors and passages allow.
  void use(const Signposts& signposts);

  // Returns the length of the route. Finding that there is none is slow: ask Reach first.
  std::optional<float> plan_route(const Place& from, const Place& goal, bool opens_doors,
                                  Corridor& corridor);
  // The points that a lone walker passes, from `from` to a goal within reach.
  std::vector<Vec3> corners(const Place& from, const Place& goal, bool opens_doors = true);

  // From now on, those who follow one beacon share a search. That takes memory for each beacon.
  void share_searches();
  void move_beacon(BeaconId id, const Place& place, float radius);
  std::span<const Beacon> beacons() const { return beacons_; }
  const Beacon& beacon(BeaconId id) const { return beacons_[id]; }
  // The length of the route, or nothing for a follower who is beyond the reach of the shared
  // search.
  std::optional<float> join_beacon(BeaconId id, const Place& from, bool opens_doors,
                                   Corridor& corridor);
  void note_door_moved(DoorId door);

  // Links that plan_route has searched in all. Budgets count these, because time is not repeatable.
  std::uint64_t work_done() const { return work_done_; }

 private:
  struct SharedSearch {
    RouteSearch search;
    bool is_current = false;
  };
  struct Followed {
    Place root;
    // If shared: for those who open doors and then, if the level has any, for those who do not.
    std::vector<SharedSearch> searches;
  };

  std::optional<float> follow_signs(const Place& from, const Place& goal, bool opens_doors,
                                    Corridor& corridor);
  void add_searches(Followed& followed) const;

  const NavMesh& mesh_;
  const Landmarks& landmarks_;
  const DoorStates& doors_;
  const Signposts* signposts_ = nullptr;
  std::vector<LinkId> signed_way_;
  std::vector<Beacon> beacons_;
  std::vector<Followed> followed_;
  bool shares_searches_ = false;
  std::uint64_t work_done_ = 0;
};

}  // namespace ghould
