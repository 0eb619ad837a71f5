#include <nlohmann/json.hpp>

#include "server/check/floor_painter.h"
#include "tests/check/checked.h"
#include "tests/support/process.h"

namespace ghould {
namespace {

ProcessResult run_ghould(std::vector<std::string> arguments) {
  return run_process(program_path("ghould"), std::move(arguments));
}

TEST(CheckCommand, TheBundledLevelsAreClean) {
  for (const char* name : {"arena", "compound", "manor"}) {
    const ProcessResult result =
        run_ghould({"check", bundled_level_path(name), "--json", "--strict"});
    EXPECT_EQ(result.exit_code, 0) << result.out;
    EXPECT_GT(nlohmann::json::parse(result.out).at("walkable_area"), 500);
  }
}

TEST(CheckCommand, WarningsFailOnlyWhenStrict) {
  const TempDir folder;
  const std::string level = write_level(folder, two_rooms(0.5).obj(), "");
  EXPECT_EQ(run_ghould({"check", level}).exit_code, 0);
  EXPECT_EQ(run_ghould({"check", level, "--strict"}).exit_code, 1);
  EXPECT_EQ(run_ghould({"check", level, "--image", level}).exit_code, 2);
}

TEST(CheckCommand, ALevelThatDoesNotLoadStillGetsItsObject) {
  const TempDir folder;
  for (const std::string level :
       {folder.path() / "missing\xff.obj", folder.write("bad.toml", "mesh = ")}) {
    const ProcessResult result = run_ghould({"check", level, "--json"});
    const auto report = nlohmann::json::parse(result.out);
    EXPECT_EQ(result.exit_code, 1);
    EXPECT_EQ(report.at("walkable_area"), 0);
    EXPECT_EQ(report.at("problems").at(0).at("severity"), "error");
  }
}

TEST(CheckCommand, ABadLineNamesItsFileOnce) {
  const TempDir folder;
  const std::string level = folder.write("bad.obj", "v 1 2 x\n");
  EXPECT_THAT(run_ghould({"check", level}).out,
              testing::StartsWith("1. error: " + level + ":1: \"x\""));
}

TEST(CheckCommand, ItCountsTheMarkers) {
  const TempDir folder;
  EXPECT_THAT(run_ghould({"check", write_level(folder, hall().obj(), "")}).out,
              HasSubstr("has no markers"));
  EXPECT_THAT(run_ghould({"check", write_level(folder, hall().obj(), put("exit", "out", {}))}).out,
              HasSubstr("has 1 marker\n"));
}

TEST(CheckCommand, ThePictureHasAStoreyThatNobodyCanReach) {
  const TempDir folder;
  for (const auto& [side, heading] :
       {std::pair(2.0F, "Storey 1 of 1"), {6.0F, "Storey 2 of 2: Y = 3"}}) {
    const std::string level = write_level(folder, hall().floor({0, 0}, {side, side}, 3).obj(), "");
    run_ghould({"check", level, "--image", folder.path() / "map.svg"});
    EXPECT_THAT(folder.read("map.svg"), HasSubstr(heading));
  }
}

TEST(CheckCommand, FloorUnderTheRoofThatPlayersStartOnIsSpare) {
  const TempDir folder;
  const std::string level = write_level(folder, hall().box({-11, 3, -11}, {11, 3.2, 21}).obj(), "");
  run_ghould({"check", level, "--image", folder.path() / "map.svg"});
  const std::string svg = folder.read("map.svg");
  const std::size_t roof = svg.find("Storey 2 of 2");
  ASSERT_NE(roof, std::string::npos);
  EXPECT_GT(svg.find(kFloorStyle, svg.find("Storey 1 of 2")), roof);
}

TEST(CheckCommand, NamesInThePictureStayText) {
  const TempDir folder;
  const std::string level = write_level(folder, hall().obj(), put("exit", "<b>&", {0, 2.8, 0}));
  EXPECT_EQ(run_ghould({"check", level, "--image", folder.path() / "map.svg"}).exit_code, 1);
  EXPECT_THAT(folder.read("map.svg"),
              testing::AllOf(HasSubstr(">&lt;b&gt;&amp;<"), testing::Not(HasSubstr("<b>"))));
}

TEST(CheckCommand, ItAndBakeAndPathKnowTheSameMonsters) {
  const TempDir folder;
  const std::string types =
      folder.write("types/troll.toml", "extends = 'ghoul'\nradius = 1.2").parent_path();
  const std::string level =
      write_level(folder, two_rooms(1).obj(), put("monster", "m", {}, "type = 'troll'"));
  const std::string bake = folder.path() / "out.ghl";
  EXPECT_EQ(run_ghould({"check", level}).exit_code, 1);
  EXPECT_EQ(run_ghould({"check", level, "--monsters", types}).exit_code, 0);
  EXPECT_THAT(run_ghould({"bake", level, "-o", bake}).err,
              HasSubstr("unknown monster type 'troll'"));
  EXPECT_THAT(run_ghould({"bake", level, "-o", bake, "--monsters", types}).out,
              HasSubstr("radius 1.2"));
  std::vector<std::string> path{"path", bake, "--from=0,0,0", "--to=0,0,10", "--monsters", types};
  EXPECT_THAT(run_ghould(path).out, testing::StartsWith("ok"));
  path.insert(path.end(), {"--type", "troll"});
  EXPECT_THAT(run_ghould(path).out, testing::StartsWith("partial"));
}

}  // namespace
}  // namespace ghould
