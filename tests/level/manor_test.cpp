#include "server/support/files.h"
#include "tests/level/level_checks.h"

namespace ghould {
namespace {

class Manor : public testing::Test {
 protected:
  std::vector<Vec3> places_of(MarkerKind kind) const {
    std::vector<Vec3> places;
    for (const Marker& marker : level.markers) {
      if (marker.kind == kind) {
        places.push_back(marker.at.value());
      }
    }
    return places;
  }

  Level level = load_level(bundled_level_path("manor"));
};

TEST_F(Manor, IsWhatItsScriptWrites) {
  const TempDir folder;
  const auto result =
      run_process("python3", {"-B", source_path("navmeshes/manor.py"), folder.path()});
  ASSERT_EQ(result.exit_code, 0) << result.err;
  for (const std::string name : {"manor.obj", "manor.toml"}) {
    EXPECT_TRUE(folder.read(name) == read_file(source_path("navmeshes/" + name), kMaxMeshFileBytes))
        << name << " is out of date; run navmeshes/manor.py";
  }
}

TEST_F(Manor, HasEveryMarkerOnItsOneFloor) {
  EXPECT_EQ(level.nav->island_count(), 1);
  for (const Marker& marker : level.markers) {
    EXPECT_LT(glm::distance(place_at(*level.nav, marker.at.value()).position, *marker.at), 0.005)
        << marker.name;
  }
}

TEST_F(Manor, StartsPlayersFarFromMonsters) {
  ASSERT_EQ(places_of(MarkerKind::player_spawn).size(), 4);
  ASSERT_EQ(places_of(MarkerKind::monster).size(), 4);
  for (const Vec3 player : places_of(MarkerKind::player_spawn)) {
    for (const Vec3 monster : places_of(MarkerKind::monster)) {
      EXPECT_GT(glm::distance(player, monster), 25);  // further than any of them sees
    }
  }
}

TEST_F(Manor, HasTwoStaircases) {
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
