#include <algorithm>

#include "protocol/nav/storey_map.h"
#include "tests/check/checked.h"

namespace ghould {
namespace {

// With indices that count back from the end, so that parts can be joined.
std::string part(const std::string& name, const LevelBuilder& shape, Vec3 (*move)(Vec3),
                 bool inverted = false) {
  std::string obj = "o " + name + "\n";
  for (const TriangleIndices& triangle : shape.mesh().triangles) {
    for (const Vec3 corner : shape.mesh().corners(triangle)) {
      obj += fmt::format("v {} {} {}\n", move(corner).x, move(corner).y, move(corner).z);
    }
    obj += inverted ? "f -1 -2 -3\n" : "f -3 -2 -1\n";
  }
  return obj;
}

Vec3 unmoved(Vec3 point) {
  return point;
}

TEST(CheckMesh, AnInvertedPartIsNamed) {
  const std::string ground = part("Ground", hall(), unmoved);
  const auto inverted = [](const LevelBuilder& shape) { return part("Bad", shape, unmoved, true); };
  for (const LevelBuilder& floor :
       {LevelBuilder().floor({10, 0}, {20, 10}), LevelBuilder().box({10, -0.3, 0}, {20, 0, 10})}) {
    EXPECT_THAT(problems_in(ground + inverted(floor)),
                ElementsAre(says("error: part 'Bad'", "inverted")));
  }
  EXPECT_THAT(problems_in(ground + inverted(LevelBuilder().box({0, 0, 0}, {0.5, 3, 4}))),
              ElementsAre(says("warning: part 'Bad'", "inside out")));
  EXPECT_THAT(problems_in(inverted(hall())), ElementsAre(says("error", "no walkable floor"),
                                                         says("error: part 'Bad'", "inverted")));
}

TEST(CheckMesh, CeilingsAndRoomsAreMeantToLookInwards) {
  EXPECT_THAT(problems_in(part("Room", LevelBuilder().box({0, 0, 0}, {20, 3, 20}), unmoved, true)),
              IsEmpty());
  EXPECT_THAT(
      problems_in(LevelBuilder().box({0, -0.2, 0}, {20, 0, 20}).box({2, 1, 2}, {6, 1.2, 6})),
      IsEmpty());
}

TEST(CheckMesh, ACeilingMayOverhangItsRoom) {
  const std::string ell =
      part("Floor", LevelBuilder().floor({-10, -10}, {10, 0}).floor({-10, 0}, {0, 10}), unmoved);
  const LevelBuilder ceiling = LevelBuilder().floor({-10, -10}, {20, 20}, 3);
  EXPECT_THAT(problems_in(ell + part("Ceiling", ceiling, unmoved, true)), IsEmpty());
  EXPECT_THAT(problems_in(ell + part("Both", LevelBuilder(ceiling).floor({30, 0}, {50, 20}),
                                     unmoved, true)),
              ElementsAre(says("error: part 'Both'", "400 m2")));
}

TEST(CheckMesh, ASolidThatHoldsAMarkerMayBeARoomInsideOut) {
  for (const float height : {3.0F, 8.0F}) {
    EXPECT_THAT(problems_in(part("Room", LevelBuilder().box({0, 0, 0}, {40, height, 10}), unmoved),
                            put("player_spawn", "start", {2, 0, 5})),
                testing::Contains(testing::AllOf(says("error: player_spawn 'start'", "part 'Room'"),
                                                 HasSubstr("flip"))));
  }
}

TEST(CheckMesh, TheBakeAndTheCheckAskForTheSameWidth) {
  EXPECT_THAT(problems_in(two_rooms(0.5), put("door", "d", {0, 0, 5})),
              testing::Each(HasSubstr("over 0.8 m wide")));
}

TEST(DefaultMarkers, SpawnsAreApartInASmallLevel) {
  const TempDir folder;
  const Findings findings = check_level(
      write_level(folder, LevelBuilder().floor({0, 0}, {5, 5}).obj(), ""), bundled_data());
  const auto spawns = findings.stage->sites(MarkerKind::player_spawn);
  ASSERT_EQ(spawns.size(), 4);
  for (std::size_t one = 0; one < spawns.size(); ++one) {
    for (const Site& other : spawns.first(one)) {
      EXPECT_GT(glm::distance(spawns[one].place->position, other.place->position), 0.75);
    }
  }
}

TEST(CheckMesh, WrongUnitsComeWithAScaleToTry) {
  EXPECT_THAT(problems_in(two_rooms(1), "scale = 100"), ElementsAre(says("error", "scale = 0.01")));
  EXPECT_THAT(problems_in(two_rooms(1), "scale = 0.01"),
              testing::Contains(says("warning", "scale = 100")));
  EXPECT_THAT(problems_in(two_rooms(1), "scale = 2"), IsEmpty());
}

TEST(CheckMesh, ALevelOnItsSideLooksZUp) {
  const std::string obj =
      part("Hall", two_rooms(1), [](Vec3 point) { return Vec3(point.x, -point.z, point.y); });
  EXPECT_THAT(problems_in(obj), ElementsAre(says("error", "Z-up")));
  EXPECT_THAT(problems_in(obj, "up = 'z'"), IsEmpty());
}

TEST(CheckMesh, AnOpeningThatTheBakeSealsIsFound) {
  EXPECT_THAT(problems_in(two_rooms(0.5)),
              ElementsAre(says("warning: the opening at [0, 0, ", "sealed")));
  EXPECT_THAT(problems_in(two_rooms(0.5), put("door", "d", {0, 0, 5})),
              testing::Contains(says("error: door 'd'", "m wide")));
  EXPECT_THAT(problems_in(two_rooms(0.9F)), IsEmpty());
  EXPECT_THAT(problems_in(two_rooms(0)), IsEmpty());
}

TEST(CheckMesh, PlayersWithNoSpawnMayStartOnTheRoof) {
  const LevelBuilder house = hall().box({-11, 3, -11}, {11, 3.2, 21});
  EXPECT_THAT(problems_in(house), ElementsAre(says("warning: the floor", "may be a roof")));
  EXPECT_THAT(problems_in(house, put("player_spawn", "start", {})), IsEmpty());
}

TEST(StoreyMap, PartsOnlyFloorThatLiesOverOtherFloor) {
  const LevelBuilder hill = hall().ramp({0, 0, 20}, {0, 6, 35}, 6).floor({-10, 35}, {10, 45}, 6);
  const Level open = hill.bake();
  EXPECT_EQ(StoreyMap(*open.nav, {open.nav->largest_island()}).storeys().size(), 1);

  const Level roofed = LevelBuilder(hill).floor({-5, -5}, {5, 5}, 3).bake();
  const NavMesh& nav = *roofed.nav;
  EXPECT_EQ(StoreyMap(nav, {nav.largest_island()}).storeys().size(), 1);
  const StoreyMap map(nav, {nav.largest_island(), nav.island_of(*nav.locate({0, 3, 0}))});
  EXPECT_EQ(map.storeys().size(), 2);
  EXPECT_EQ(map.storey_at({0, 1, 0}), 0);
  EXPECT_EQ(map.storey_at({0, 3, 0}), 1);
}

}  // namespace
}  // namespace ghould
