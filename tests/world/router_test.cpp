#include "server/world/router.h"

#include <limits>
#include <numeric>

#include <gtest/gtest.h>

#include "protocol/nav/surface_walk.h"
#include "server/world/reach.h"
#include "tests/scenes/bestiary.h"
#include "tests/scenes/horde.h"
#include "tests/scenes/rooms.h"

namespace ghould {
namespace {

const DoorStates no_doors;

bool is_straight_walk(const NavMesh& mesh, const Place& from, Vec3 to) {
  const Walk walk = walk_straight(mesh, from.polygon, plan(from.position), plan(to));
  return !walk.met_wall && std::abs(mesh.place_in(walk.polygon, walk.end).position.y - to.y) < 0.5F;
}

// The true shortest routes, the slow way: Dijkstra over every pair of corners that see each other.
class ExactRoutes {
 public:
  explicit ExactRoutes(const NavMesh& mesh) : mesh_(mesh) {
    for (const Link& link : mesh.links()) {
      if (link.wall_at_left && mesh.polygon(link.to).island == mesh.largest_island() &&
          std::ranges::none_of(
              corners_, [&](const Place& known) { return plan(known.position) == link.left; })) {
        corners_.push_back(mesh.place_in(link.to, link.left));
      }
    }
    for (const Place& corner : corners_) {
      legs_.push_back(legs_from(corner));
    }
  }

  float length(const Place& from, const Place& to) const {
    std::vector<float> distance = legs_from(from);
    std::vector<bool> settled(corners_.size());
    const std::vector<float> last_legs = legs_from(to);
    float shortest = leg(from, to);
    for (std::size_t round = 0; round < corners_.size(); ++round) {
      std::size_t nearest = std::ranges::find(settled, false) - settled.begin();
      for (std::size_t corner = 0; corner < corners_.size(); ++corner) {
        nearest = !settled[corner] && distance[corner] < distance[nearest] ? corner : nearest;
      }
      settled[nearest] = true;
      shortest = std::min(shortest, distance[nearest] + last_legs[nearest]);
      for (std::size_t corner = 0; corner < corners_.size(); ++corner) {
        distance[corner] = std::min(distance[corner], distance[nearest] + legs_[nearest][corner]);
      }
    }
    return shortest;
  }

 private:
  float leg(const Place& from, const Place& to) const {
    return is_straight_walk(mesh_, from, to.position) ? glm::distance(from.position, to.position)
                                                      : std::numeric_limits<float>::infinity();
  }

  std::vector<float> legs_from(const Place& from) const {
    std::vector<float> legs;
    legs.reserve(corners_.size());
    for (const Place& corner : corners_) {
      legs.push_back(leg(from, corner));
    }
    return legs;
  }

  const NavMesh& mesh_;
  std::vector<Place> corners_;
  std::vector<std::vector<float>> legs_;
};

TEST(Router, RoutesStayOnTheFloorAndAreAllButTheShortest) {
  for (const std::uint64_t seed : {1, 2, 3}) {
    const Level level =
        rooms({.rooms_per_side = 4, .room_size = 12, .door_width = 1.5, .seed = seed})
            .turn(static_cast<float>(seed - 1) * 17)
            .bake();
    const NavMesh& mesh = *level.nav;
    const Landmarks landmarks(mesh);
    Router router(mesh, landmarks, no_doors);
    const ExactRoutes exact(mesh);
    Random random(seed);
    double found_total = 0;
    double exact_total = 0;
    for (int trip = 0; trip < 300; ++trip) {
      const Place from = mesh.random_place(mesh.largest_island(), random);
      const Place to = mesh.random_place(mesh.largest_island(), random);
      const std::vector<Vec3> corners = router.corners(from, to);
      ASSERT_EQ(corners.back(), to.position);
      for (std::size_t corner = 1; corner < corners.size(); ++corner) {
        ASSERT_TRUE(is_straight_walk(mesh, *mesh.locate(corners[corner - 1]), corners[corner]));
      }
      const float shortest = exact.length(from, to);
      EXPECT_LT(length_of(corners), shortest * 1.02 + 0.05);
      found_total += length_of(corners);
      exact_total += shortest;
    }
    EXPECT_NEAR(found_total / exact_total, 1, 0.001);
  }
}

// The lengths of routes by signposts over those by search, for random trips.
std::vector<double> signed_over_searched(const NavMesh& mesh, const DoorStates& doors,
                                         bool opens_doors, Reach& reach) {
  const Landmarks landmarks(mesh);
  const Signposts signposts(mesh);
  Router searching(mesh, landmarks, doors);
  Router reading(mesh, landmarks, doors);
  reading.use(signposts);
  std::vector<double> ratios;
  for (Random random(1); ratios.size() < 300;) {
    const Place from = mesh.random_place(mesh.largest_island(), random);
    const Place to = mesh.random_place(mesh.largest_island(), random);
    if (reach.connects({mesh.room_of(from), opens_doors}, mesh.room_of(to))) {
      const std::vector<Vec3> corners = reading.corners(from, to, opens_doors);
      EXPECT_EQ(corners.back(), to.position);
      ratios.push_back(length_of(corners) / length_of(searching.corners(from, to, opens_doors)));
    }
  }
  EXPECT_LT(reading.work_done(), searching.work_done()) << "no route came from the signs";
  return ratios;
}

TEST(Signposts, GiveRoutesThatAreAllButTheShortest) {
  for (const RoomsPlan& plan : {RoomsPlan{.rooms_per_side = 9, .seed = 1},
                                {.rooms_per_side = 6, .seed = 2, .hill_height = 2.5F},
                                {.rooms_per_side = 5, .seed = 3, .storeys = 3}}) {
    SCOPED_TRACE(plan.seed);
    const Level level = rooms(plan).turn(17).bake(kHordeBake);
    const Doors doors(*level.nav);
    Reach reach(*level.nav, doors);
    const auto ratios = signed_over_searched(*level.nav, no_doors, true, reach);
    EXPECT_NEAR(std::reduce(ratios.begin(), ratios.end()) / 300, 1, 0.003);
    EXPECT_LT(std::ranges::max(ratios), 1.08);
  }
}

// A route through one of those would be shorter than the search's.
TEST(Signposts, AreNotFollowedThroughAShutDoorOrAgainstAOneWayLink) {
  const Level level =
      bestiary_level({.rooms = {.rooms_per_side = 8, .seed = 4}, .bake = kHordeBake, .links = 30});
  Doors doors(*level.nav);
  for (DoorId door = 0; door < level.nav->doors().size(); ++door) {
    if (doors.is_shut(door) != (door % 6 == 0)) {
      doors.toggle(door, {});
    }
  }
  Reach reach(*level.nav, doors);
  for (const bool opens_doors : {true, false}) {
    EXPECT_GT(
        std::ranges::min(signed_over_searched(*level.nav, doors.states(), opens_doors, reach)),
        0.97);
  }
}

TEST(Router, CrossesOpenFloorInOneStraightLineWhateverTheTiles) {
  const Level level = LevelBuilder().floor({0, 0}, {150, 150}).move({5000, 0, 5000}).bake();
  const NavMesh& mesh = *level.nav;
  const Landmarks landmarks(mesh);
  Router router(mesh, landmarks, no_doors);
  Random random(1);
  for (int trip = 0; trip < 300; ++trip) {
    const Place from = mesh.random_place(0, random);
    const Place to = mesh.random_place(0, random);
    EXPECT_NEAR(length_of(router.corners(from, to)), glm::distance(from.position, to.position),
                0.02);
  }
}

TEST(Router, ARouteOfHundredsOfPolygonsIsWhole) {
  constexpr int kBends = 120;
  LevelBuilder maze;
  maze.floor({0, 0}, {2 * kBends, 8});
  for (int bend = 1; bend < kBends; ++bend) {
    const auto x = static_cast<float>(2 * bend);
    maze.box({x, 0, bend % 2 == 0 ? 0 : 2}, {x + 0.2F, 3, bend % 2 == 0 ? 6 : 8});
  }
  const Level level = maze.bake();
  const Landmarks landmarks(*level.nav);
  const Place goal = *level.nav->locate({2 * kBends - 1, 0, 4});
  const auto corners =
      Router(*level.nav, landmarks, no_doors).corners(*level.nav->locate({1, 0, 4}), goal);
  EXPECT_EQ(corners.back(), goal.position);
  EXPECT_NEAR(length_of(corners) / kBends, 5.8, 0.5);
}

}  // namespace
}  // namespace ghould
