#include "server/level/bake_file.h"
#include "tests/level/gltf_fixture.h"

namespace ghould {
namespace {

using testing::ElementsAre;
using testing::Field;

class NodeMarkers : public Gltf {
 protected:
  std::vector<Marker> markers(const MeshFrame& frame = {}) const {
    return import_mesh(save(), frame).markers;
  }

  std::vector<float> facings(const MeshFrame& frame = {}) const {
    std::vector<float> found;
    std::ranges::transform(markers(frame), std::back_inserter(found), &Marker::facing);
    return found;
  }
};

TEST_F(NodeMarkers, ComeFromNamesAloneWhateverNumberAnEditorAdds) {
  add_nodes(R"([{"translation": [1, 0, 2]}])");
  for (const std::string number : {"", ".001", " (1)", "2", "_2", " (1).001"}) {
    document["nodes"][1]["name"] = "monster(ghoul, name=old_1,route = floor2, count=2)" + number;
    EXPECT_THAT(common_keys(markers().at(0)),
                testing::FieldsAre(MarkerKind::monster, "ghoul", "old_1", Vec3(1, 0, 2), 0, 2,
                                   "floor2", HasSubstr("a.gltf: node 1 \"monster(")));
    document["nodes"][1]["name"] = "player_spawn" + number;
    EXPECT_THAT(markers(), ElementsAre(Field(&Marker::kind, MarkerKind::player_spawn)));
  }
}

TEST_F(NodeMarkers, AreNotMadeOfOrdinaryThings) {
  add_nodes(R"json([{"name": "door", "children": [2]}, {"name": "door.001", "mesh": 0},
    {"name": "Door", "mesh": 0}, {"name": "Exit sign", "mesh": 0}, {"name": "door(left)", "mesh": 0},
    {"name": "Monster(Clone)", "mesh": 0}, {"name": "door (1)", "mesh": 0},
    {"name": "Camera"}, {"name": "Camera", "camera": 0}, {"name": "camera", "camera": 0},
    {"name": "exit_sign"}, {"name": "lamp", "extras": {"kind": "light", "count": "many"}}])json");
  EXPECT_THAT(markers(), testing::IsEmpty());
  EXPECT_EQ(read().triangles.size(), 2 * 7);
}

TEST_F(NodeMarkers, ComeFromPropertiesHoweverTheyAreTyped) {
  add_nodes(R"json([
    {"name": "Gate", "extras": {"kind": "door", "open": 1, "width": "1.5", "height": 3, "lod": [1]}},
    {"name": "door(open=true)", "extras": {"open": "0", "radius": "another tool's"}},
    {"extras": {"kind": "door", "open": true}},
    {"extras": {"kind": "monster", "type": "ghoul", "count": 4.0, "route": 7}}])json");
  const std::vector<Marker> found = markers();
  ASSERT_EQ(found.size(), 4);
  EXPECT_EQ(std::tuple(found[0].open, found[0].width, found[0].height), std::tuple(true, 1.5F, 3));
  EXPECT_FALSE(found[1].open);
  EXPECT_TRUE(found[2].open);
  EXPECT_EQ(std::tuple(found[3].count, found[3].route), std::tuple(4, "7"));
}

TEST_F(NodeMarkers, MayShareANameAndAreInTheOrderOfTheirNumbers) {
  add_nodes(
      R"([{"name": "patrol10", "translation": [4, 0, 0]}, {"name": "patrol2", "translation": [3, 0, 0]},
                {"name": "patrol", "translation": [1, 0, 0]}, {"name": "patrol", "translation": [2, 0, 0]}])");
  const auto at = [](float x) { return Field(&Marker::at, Vec3(x, 0, 0)); };
  EXPECT_THAT(markers(), ElementsAre(at(1), at(2), at(3), at(4)));
}

TEST_F(NodeMarkers, FaceAsNodesCamerasAndTippedArrowsDo) {
  add_nodes(R"json([{"name": "exit", "rotation": [0, 0.7071068, 0, 0.7071068]},
    {"name": "camera()", "camera": 0, "rotation": [0, 0.7071068, 0, 0.7071068]},
    {"name": "camera()", "camera": 0, "rotation": [-0.7071068, 0, 0, 0.7071068]},
    {"name": "exit", "rotation": [0, 0, -0.7071068, 0.7071068]},
    {"name": "exit", "scale": [1, 1, -1]}])json");
  EXPECT_THAT(facings(), ElementsAre(90, 270, 180, 90, 180));
}

TEST_F(NodeMarkers, FollowTheirParentsAndTheMeshsFrame) {
  add_nodes(
      R"json([{"translation": [100, 200, 300], "rotation": [0, 0, 0.7071068, 0.7071068], "children": [2]},
    {"name": "link(ladder)", "translation": [100, 0, 0], "children": [3]},
    {"name": "to.004", "translation": [0, 0, 250]}])json");
  const Marker link = markers({0.01, true}).at(0);
  EXPECT_LT(glm::distance(*link.at, Vec3(1, 3, -3)), 1e-4);
  EXPECT_LT(glm::distance(*link.to, Vec3(1, 5.5, -3)), 1e-4);
  EXPECT_EQ(link.facing, 90);
}

TEST_F(NodeMarkers, AreNotSolidAndADoorTakesItsLeafsSize) {
  document["meshes"][1]["primitives"][0]["attributes"]["POSITION"] =
      add_floats({0, 0, 0, 0, 0, 1.5F, 0, 2.5F, 0}, 3);
  add_nodes(R"json([{"name": "door()", "translation": [2, 0, 1], "children": [2]}, {"mesh": 1},
                    {"name": "monster(ghoul)", "mesh": 1}])json");
  EXPECT_EQ(read().triangles.size(), 2);
  const Marker door = markers().at(0);
  EXPECT_EQ(std::tuple(door.at, door.width, door.height), std::tuple(Vec3(2, 0, 1.75), 1.5F, 2.5F));
  EXPECT_EQ(std::fmod(door.facing, 180), 90);
}

TEST_F(NodeMarkers, JoinThoseOfTheLevelFileAndKeepTheirOriginInABake) {
  add_nodes(R"([{"name": "way/out", "extras": {"kind": "exit"}}])");
  save();
  const Level level =
      load_level(folder.write("a.toml", "mesh = 'a.gltf'\n[[marker]]\nkind = 'patrol'"));
  EXPECT_THAT(decode_bake_file(encode_bake_file(level)).markers,
              ElementsAre(Field(&Marker::origin, "a.gltf: node 1 \"way/out\""),
                          Field(&Marker::origin, "a.toml:2")));
}

TEST_F(NodeMarkers, AreBlamedByNode) {
  add_nodes("[{}]");
  for (const auto& [name, cause] :
       std::vector<std::array<const char*, 2>>{{"monster", "needs a 'type'"},
                                               {"monster(ghoul, rout=a)", "did you mean 'route'"},
                                               {"monster(ghoul, cellar)", "key=value"},
                                               {"monster(ghoul, route=cel", "cut it short"},
                                               {"exit(count=1.5)", "whole number"},
                                               {"door(open=maybe)", "true, false"},
                                               {"door(width=wide)", "must be a number"},
                                               {"door(width=nan)", "must be a number from"},
                                               {"door()", "does not have a wall"},
                                               {"link(drop)", "child node"}}) {
    document["nodes"][1]["name"] = name;
    EXPECT_THAT(bake_refusal(save()), AllOf(HasSubstr("a.gltf: node 1 "), HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace ghould
