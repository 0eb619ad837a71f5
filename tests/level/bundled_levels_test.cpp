#include "server/support/files.h"
#include "tests/level/level_checks.h"

namespace ghould {
namespace {

std::vector<Vec3> places_of(const Level& level, MarkerKind kind) {
  std::vector<Vec3> places;
  for (const Marker& marker : level.markers) {
    if (marker.kind == kind) {
      places.push_back(marker.at.value());
    }
  }
  return places;
}

class BundledLevel : public testing::TestWithParam<std::string> {
 protected:
  Level level = load_level(bundled_level_path(GetParam()));
  const NavMesh& nav = *level.nav;
};

INSTANTIATE_TEST_SUITE_P(Each, BundledLevel, testing::Values("arena", "compound", "manor"),
                         [](const auto& each) { return each.param; });

TEST_P(BundledLevel, IsWhatItsScriptWrites) {
  const TempDir folder;
  const std::string script = "navmeshes/" + GetParam() + ".py";
  const auto result = run_process("python3", {"-B", source_path(script), folder.path()});
  ASSERT_EQ(result.exit_code, 0) << result.err;
  for (const std::string& name : {GetParam() + ".obj", GetParam() + ".toml"}) {
    EXPECT_TRUE(folder.read(name) == read_file(source_path("navmeshes/" + name), kMaxMeshFileBytes))
        << name << " is out of date; run " << script;
  }
}

TEST_P(BundledLevel, HasEveryMarkerOnItsOneFloor) {
  EXPECT_EQ(nav.island_count(), 1);
  for (const Marker& marker : level.markers) {
    for (const Vec3 point : {marker.at.value(), marker.to.value_or(*marker.at)}) {
      if (marker.kind != MarkerKind::camera) {
        EXPECT_LT(glm::distance(place_at(nav, point).position, point), 0.005) << marker.name;
      }
    }
  }
}

TEST_P(BundledLevel, HasAWayIntoAndOutOfEveryRoom) {
  PathFinder finder(nav);
  std::vector<Vec3> corners;
  Random random(1);
  const Place spawn = place_at(nav, places_of(level, MarkerKind::player_spawn).at(0));
  for (RoomId room = 0; room < nav.room_count(); ++room) {
    const Place inside = nav.random_place_in_room(room, random);
    EXPECT_EQ(finder.find(spawn, inside, corners), PathStatus::ok);
    EXPECT_EQ(finder.find(inside, spawn, corners), PathStatus::ok);
  }
}

TEST_P(BundledLevel, StartsPlayersFarFromMonsters) {
  const std::vector<Vec3> spawns = places_of(level, MarkerKind::player_spawn);
  ASSERT_EQ(spawns.size(), 4);
  ASSERT_GE(places_of(level, MarkerKind::monster).size(), 4);
  for (const Vec3 player : spawns) {
    for (const Vec3 monster : places_of(level, MarkerKind::monster)) {
      EXPECT_GT(glm::distance(player, monster), 21);  // further than any of them sees
    }
  }
}

TEST(Manor, HasTwoStaircases) {
  const Level level = load_level(bundled_level_path("manor"));
  PathFinder finder(*level.nav);
  std::vector<Vec3> corners;
  for (const auto& [foot, head] :
       {std::pair<Vec3, Vec3>{{20, 0, 8}, {20, 3.5F, 16}}, {{39, 0, 21.8F}, {39, 3.5F, 29.2F}}}) {
    ASSERT_EQ(finder.find(place_at(*level.nav, foot), place_at(*level.nav, head), corners),
              PathStatus::ok);
    EXPECT_EQ(corners.size(), 2);
  }
}

}  // namespace
}  // namespace ghould
