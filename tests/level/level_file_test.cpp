#include <set>

#include "tests/level/level_checks.h"

namespace ghould {
namespace {

class LevelFile : public testing::Test {
 protected:
  void SetUp() override { folder.write("yard.obj", yard); }

  std::filesystem::path save(const std::string& rest) const {
    return folder.write("level.toml", "mesh = 'yard.obj'\n" + rest);
  }

  TempDir folder;
  std::string yard = LevelBuilder().floor({0, 0}, {10, 10}).obj();
};

TEST_F(LevelFile, ScalesTheMeshAndNotTheMarkers) {
  const Level level = load_level(save("scale = 2\n[[marker]]\nkind = 'patrol'\nat = [4, 0, 12]"));
  EXPECT_EQ(level.name, "level");
  EXPECT_EQ(level.geometry.bounds().high, Vec3(20, 0, 20));
  EXPECT_EQ(level.markers.at(0).at, Vec3(4, 0, 12));
}

TEST_F(LevelFile, OverridesOnlyTheBakeSettingsThatItNames) {
  const Level level = load_level(save("[bake]\nagent_radius = 1\nagent_slope = 30"));
  EXPECT_EQ(level.settings, (BakeSettings{.agent_radius = 1, .agent_slope = 30}));
  EXPECT_EQ(level.nav->agent_radius(), 1);
  EXPECT_NEAR(place_at(*level.nav, {0, 0, 5}).position.x, 1.05, 0.05);
}

TEST_F(LevelFile, ReadsEveryKeyAndKindOfMarker) {
  std::string text =
      "[[marker]]\nkind = 'monster'\ntype = 'ghoul'\nname = 'g'\nat = [1, 0, 2.5]\nfacing = -90\n"
      "count = 3\nroute = 'cellar'\n";
  for (const char* kind : {"player_spawn", "patrol", "door", "camera", "alarm", "exit",
                           "reinforcement", "link", "pickup"}) {
    text += fmt::format("[[marker]]\nkind = '{}'\n", kind);
    text += kind == std::string_view("door") ? "at = [5, 0, 5]\nwidth = 1\n" : "";
    text += kind == std::string_view("link") ? "at = [1, 0, 1]\nto = [9, 0, 1]\n" : "";
  }
  const std::vector<Marker> markers = load_level(save(text)).markers;
  EXPECT_THAT(common_keys(markers.at(0)),
              testing::FieldsAre(MarkerKind::monster, "ghoul", "g", Vec3(1, 0, 2.5), -90, 3,
                                 "cellar", HasSubstr("level.toml:2")));
  EXPECT_THAT(common_keys(markers.at(1)),
              testing::FieldsAre(MarkerKind::player_spawn, "", "", std::nullopt, 0, 1, "",
                                 HasSubstr("level.toml:10")));
  for (std::size_t index = 2; index < 10; ++index) {
    EXPECT_EQ(markers.at(index).kind, static_cast<MarkerKind>(index));
  }
}

TEST_F(LevelFile, GivesTheSameLevelHoweverItWasSaved) {
  const Level clean = load_level(save("scale = 2.0\n[[marker]]\nkind = 'exit'\ncount = 4"));
  folder.write("mes modèles/COUR.OBJ", yard);
  const Level saved = load_level(folder.write(
      "Niveau é.TOML",
      "\xEF\xBB\xBFmesh = 'mes modèles\\COUR.OBJ'\r\nscale = 2\r\n\r\n[[marker]]\r\nkind = "
      "\"exit\"\r\ncount = 4.0\r\n"));
  EXPECT_EQ(saved.hash, clean.hash);
}

TEST_F(LevelFile, HasAHashThatEveryDifferenceChanges) {
  const std::vector<std::string> texts{"",
                                       "scale = 2",
                                       "bake.agent_height = 2",
                                       "marker = [{kind = 'exit'}]",
                                       "marker = [{kind = 'alarm'}]",
                                       "marker = [{kind = 'alarm', at = [0, 0, 0]}]",
                                       "marker = [{kind = 'alarm', count = 2}]",
                                       "marker = [{kind = 'alarm', facing = 2}]",
                                       "marker = [{kind = 'alarm', type = 'a'}]",
                                       "marker = [{kind = 'alarm', name = 'a'}]",
                                       "marker = [{kind = 'alarm', radius = 2}]",
                                       "marker = [{kind = 'camera'}]",
                                       "marker = [{kind = 'camera', sweep = 2}]",
                                       "marker = [{kind = 'alarm', route = 'a'}]"};
  std::set<std::uint64_t> hashes;
  for (const std::string& text : texts) {
    hashes.insert(load_level(save(text)).hash);
  }
  EXPECT_EQ(hashes.size(), texts.size());
}

TEST_F(LevelFile, NamesTheLineOfEachFault) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"scale = ", "2: "},
           {"sacle = 1", "2: unknown key 'sacle'; did you mean 'scale'?"},
           {"scale = 0", "2: 'scale' must be"},
           {"[bake]\ncellsize = 1", "3: unknown key 'cellsize'"},
           {"[bake]\ncell_size = -1", "3: 'cell_size' must be"},
           {"[bake]\ncell_height = 1", "2: 'agent_height' must be"},
           {"[bake]\nagent_climb = 2", "2: 'agent_climb' (2) must be less"},
           {"[bake]\nagent_radius = 9\ncell_size = 0.02", "2: 'agent_radius' may be"},
           {"[marker]\nkind = 'exit'", "2: 'marker' must be a list"},
           {"[[marker]]\nname = 'a'", "2: 'kind' is missing"},
           {"[[marker]]\nkind = 'monstr'", "3: 'kind' cannot be 'monstr'; did you mean 'monster'?"},
           {"[[marker]]\nkind = 'monster'", "2: a monster marker needs a 'type'"},
           {"[[marker]]\nkind = 'exit'\nfacng = 1", "4: unknown key 'facng'"},
           {"[[marker]]\nkind = 'exit'\nat = [1, 2]", "4: 'at' must be"},
           {"[[marker]]\nkind = 'exit'\ncount = 0", "4: 'count' must be"},
           {"[[marker]]\nkind = 'exit'\nname = '" + std::string(201, 'a') + "'", "2: a marker's"},
           {"[[marker]]\nkind = 'exit'\ncount = 200000\n[[marker]]\nkind = 'exit'",
            "5: the markers' counts add up"}}) {
    EXPECT_THAT(bake_refusal(save(text)), HasSubstr("level.toml:" + message));
  }
}

TEST_F(LevelFile, NamesBothFilesWhenTheMeshIsAtFault) {
  folder.write("yard.obj", "v 0 0 0\nv 1");
  EXPECT_THAT(bake_refusal(save("")),
              AllOf(HasSubstr("level.toml:1: "), HasSubstr("yard.obj:2: ")));
  EXPECT_THAT(bake_refusal("a.toml", "\nmesh = 'gone.obj'"),
              AllOf(HasSubstr("a.toml:2: "), HasSubstr("gone.obj: cannot read it")));
  EXPECT_THAT(bake_refusal("a.toml", "mesh = 'a.toml'"), HasSubstr("'mesh' must name"));
}

}  // namespace
}  // namespace ghould
