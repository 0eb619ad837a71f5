#include "server/level/bake_file.h"
#include "server/world/ray_scene.h"
#include "tests/level/gltf_fixture.h"

namespace ghould {
namespace {

using PartList = std::vector<std::pair<std::string, Blocks>>;

PartList parts_of(const Level& level) {
  PartList list;
  for (const Part& part : level.geometry.parts) {
    list.emplace_back(part.name, part.blocks);
  }
  return list;
}

// A corridor with something across it at x = 5, which `heading` names.
Level corridor_crossed_by(const std::string& heading, const std::string& settings = "") {
  const TempDir folder;
  folder.write("hall.obj", LevelBuilder().floor({0, 0}, {10, 2}).obj() + heading +
                               "\r\nv 5 0 0\nv 5 0 2\nv 5 3 2\nv 5 3 0\nf -4 -3 -2 -1\n");
  return load_level(folder.write("a.toml", "mesh = 'hall.obj'\n" + settings));
}

TEST(Parts, BlockWalkingSightBothOrNothingAlsoInABake) {
  std::set<std::uint64_t> hashes;
  for (const auto& [name, passable, clear] :
       {std::tuple("Wine glass", false, false), std::tuple("pane-glass.001", false, true),
        std::tuple("drape-curtain (1)", true, false), std::tuple("cobweb-nothing", true, true)}) {
    const Level level =
        decode_bake_file(encode_bake_file(corridor_crossed_by(std::string("o ") + name)));
    const RayScene rays(level.geometry, {});
    const Vec3 from{1, 1, 1};
    const Vec3 to{9, 1, 1};
    EXPECT_EQ(connected(*level.nav, from, to), passable) << name;
    EXPECT_EQ(rays.is_clear(from, to, {}), clear) << name;
    EXPECT_NEAR(rays.clear_share(from, to, {}), passable ? 1 : 0.5, 1e-5) << name;
    EXPECT_EQ(rays.first_obstacle(from, to, {}).value_or(Obstacle{}).name, clear ? "" : name);
    EXPECT_EQ(rays.first_obstacle(from, {1, -1, 1}, {}).value().name, "hall");
    hashes.insert(level.hash);
  }
  EXPECT_EQ(hashes.size(), 4);
}

TEST(Parts, AShutDoorIsAnObstacleWithNoName) {
  const Level level = course_with_fixtures();
  const RayScene rays(level.geometry, level.nav->doors());
  const auto obstacle = rays.first_obstacle({9, 1, 7.5F}, {13, 1, 7.5F}, DoorStates(*level.nav));
  EXPECT_THAT(obstacle.value(), testing::FieldsAre(testing::FloatNear(0.25F, 0.01F), "", 0));
  EXPECT_FALSE(rays.first_obstacle({9, 1, 7.5F}, {13, 1, 7.5F}, {}));
}

TEST(Parts, NamesAreSafeToPrintAndLeaveTheHashAlone) {
  const Level level = corridor_crossed_by("o caf\xE9\x1B");
  EXPECT_EQ(level.geometry.parts.back().name, "caf??");
  EXPECT_EQ(level.hash, corridor_crossed_by("").hash);
}

TEST(Parts, AGroupBlocksWhatItsObjectDoes) {
  EXPECT_EQ(parts_of(corridor_crossed_by("o window-glass\ng pane")).back(),
            PartList::value_type("pane", Blocks::walking));
  EXPECT_EQ(parts_of(corridor_crossed_by("o window-glass\no wall")).back().second, Blocks::both);
}

TEST(Parts, TheLevelFileHasTheLastWordAndItsMistakesAreNamed) {
  const auto with_rule = [](const std::string& rule) {
    return parts_of(corridor_crossed_by("o a-glass.001", "[blocks]\n" + rule)).back().second;
  };
  EXPECT_EQ(with_rule("a-glass = 'sight'"), Blocks::sight);
  EXPECT_EQ(with_rule("a-glass = 'sight'\n'a-glass.001' = 'both'"), Blocks::both);
  EXPECT_THAT(error_from([&] { with_rule("b = 'sight'"); }),
              HasSubstr("a.toml:3: the mesh has no node, object or group called \"b\""));
  EXPECT_THAT(error_from([&] { with_rule("a-glass = 'site'"); }),
              HasSubstr("a.toml:3: 'blocks' cannot be"));
}

TEST(Parts, ALevelOfCurtainsHasNoFloor) {
  EXPECT_THAT(bake_refusal("a.obj", "o a-curtain\n" + LevelBuilder().floor({0, 0}, {9, 9}).obj()),
              HasSubstr("no part of its mesh blocks walking"));
}

TEST_F(Gltf, ChildrenBlockWhatTheirParentsDoAndASkyCountsAgainstNoLimit) {
  add_nodes(R"([{"name": "window-glass", "children": [2, 3, 4]}, {"mesh": 0},
    {"name": "frame", "mesh": 0, "extras": {"blocks": "both"}}, {"name": "blind", "mesh": 0},
    {"name": "sky", "children": [6]}, {"mesh": 0, "scale": [1e5, 1, 1e5]}])");
  save();
  EXPECT_EQ(parts_of(load_level(folder.write(
                "a.toml", "mesh = 'a.gltf'\nblocks = {sky = 'nothing', blind = 'sight'}"))),
            (PartList{{"yard", Blocks::both},
                      {"window-glass", Blocks::walking},
                      {"frame", Blocks::both},
                      {"blind", Blocks::sight}}));
}

}  // namespace
}  // namespace ghould
