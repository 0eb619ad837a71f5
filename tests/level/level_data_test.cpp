#include "server/level/bake_file.h"
#include "tests/level/level_checks.h"

namespace ghould {
namespace {

class LevelData : public testing::Test {
 protected:
  LevelData() { folder.write("yard.obj", LevelBuilder().floor({0, 0}, {10, 10}).obj()); }

  std::filesystem::path file_with(const std::string& text) {
    return folder.write("yard.toml", "mesh = 'yard.obj'\n" + text);
  }
  std::string refusal_of_marker(const std::string& keys) {
    return bake_refusal(file_with("marker = [{" + keys + "}]"));
  }

  TempDir folder;
};

TEST_F(LevelData, KeepsEachKindsKeysInABake) {
  const Level level = load_level(file_with(R"(marker = [
    { kind = "door", at = [5, 0, 5], width = 2, height = 3, open = true },
    { kind = "link", at = [1, 0, 1], to = [9, 0, 1], one_way = true, speed = 0.1 },
    { kind = "camera", sweep = 60 }, { kind = "alarm", radius = 4 }])"));
  const Level opened = decode_bake_file(encode_bake_file(level));
  EXPECT_EQ(opened.hash, level.hash);
  const auto own_keys = [&](std::size_t index) {
    const Marker& marker = opened.markers.at(index);
    return std::tuple(marker.width, marker.height, marker.open, marker.to, marker.one_way,
                      marker.speed, marker.sweep, marker.radius);
  };
  constexpr auto kNone = std::nullopt;
  EXPECT_THAT(own_keys(0), testing::FieldsAre(2, 3, true, kNone, kNone, kNone, 0, 0));
  EXPECT_THAT(own_keys(1), testing::FieldsAre(kNone, 2.2F, false, Vec3(9, 0, 1), true, 0.1F, 0, 0));
  EXPECT_EQ(opened.markers.at(2).sweep, 60);
  EXPECT_EQ(opened.markers.at(3).radius, 4);
  EXPECT_THAT(opened.nav->doors(), testing::ElementsAre(testing::FieldsAre(
                                       testing::_, Vec3(5, 0, 5), Vec2(0, 1), 0, 2, 3, true)));
}

TEST_F(LevelData, RefusesMarkersWithTheWrongKeys) {
  for (const auto& [keys, problem] : std::vector<std::pair<std::string, std::string>>{
           {"kind = 'exit', width = 2", "'width' is only for markers of kind 'door'"},
           {"kind = 'door'", "a door needs 'at'"},
           {"kind = 'door', at = [5, 0, 5], count = 2",
            "a door needs 'at', and cannot have a 'count'"},
           {"kind = 'link', at = [5, 0, 5]", "a link needs 'to'"},
           {"kind = 'link', at = [5, 0, 5], to = [1, 0, 1], speed = 0", "'speed' must be"},
           {"kind = 'camera', sweep = 400", "'sweep' must be"},
           {"kind = 'door', at = [5, 0, 5]", "the door does not have a wall"}}) {
    EXPECT_THAT(refusal_of_marker(keys),
                AllOf(HasSubstr("yard.toml:2: " + problem), testing::Not(HasSubstr("yard.obj"))));
  }
}

TEST_F(LevelData, CarriesMonsterFilesAndThenOverrides) {
  EXPECT_THAT(load_level(file_with("")).data, testing::IsEmpty());
  create_directory(folder.path() / "my demons");
  for (const std::string name : {"b.TOML", "a.toml", "._a.toml", "notes.txt"}) {
    folder.write("my demons/" + name, "# " + name);
  }
  const auto path = file_with("monster_folder = 'my demons'\n[monsters.a]\nhealth = 1\n");
  const Level level = load_level(path);
  const Level opened = decode_bake_file(encode_bake_file(level));
  EXPECT_THAT(opened.data,
              testing::ElementsAre(
                  DataText{DataText::Kind::monster, "a.toml", "# a.toml"},
                  DataText{DataText::Kind::monster, "b.TOML", "# b.TOML"},
                  DataText{DataText::Kind::overrides, "yard.toml", folder.read("yard.toml")}));
  EXPECT_EQ(opened.hash, level.hash);
  folder.write("my demons/a.toml", "# changed");
  EXPECT_NE(load_level(path).hash, level.hash);
}

TEST_F(LevelData, RefusesAMonsterFolderThatIsMissingOrEmpty) {
  const auto path = file_with("monster_folder = 'demons'");
  EXPECT_THAT(bake_refusal(path),
              AllOf(HasSubstr("yard.toml:2: "), HasSubstr("demons: cannot read")));
  create_directory(folder.path() / "demons");
  EXPECT_THAT(bake_refusal(path), HasSubstr("this one has 0"));
}

TEST_F(LevelData, BakesAgainOnlyForAddedDoorsAndLinks) {
  Level level = load_level(file_with(""));
  const Level before = level;
  add_markers(level, {{.kind = MarkerKind::patrol}});
  EXPECT_EQ(level.nav, before.nav);
  EXPECT_NE(level.hash, before.hash);
  EXPECT_THROW(add_markers(level, {door_marker({50, 0, 5}, 0, 2)}), Error);
  add_markers(level, {door_marker({5, 0, 5}, 0, 2)});
  EXPECT_EQ(level.nav->doors().size(), 1);
  EXPECT_EQ(level.markers.size(), 2);
}

}  // namespace
}  // namespace ghould
