#include "tests/level/level_checks.h"

namespace ghould {
namespace {

// A yard with a platform in one corner, as an editor with other axes or units would save it.
std::string yard_saved_as(const std::function<Vec3(Vec3)>& convert) {
  const TriangleMesh mesh = LevelBuilder().floor({0, 0}, {12, 8}).box({8, 0, 0}, {12, 1, 3}).mesh();
  std::string text;
  for (const Vec3 vertex : mesh.vertices) {
    const Vec3 saved = convert(vertex);
    text += fmt::format("v {} {} {}\n", saved.x, saved.y, saved.z);
  }
  for (const auto& [first, second, third] : mesh.triangles) {
    text += fmt::format("f {} {} {}\n", first + 1, second + 1, third + 1);
  }
  return text;
}

void expect_the_yard(const Level& level) {
  EXPECT_EQ(level.geometry.bounds().high, Vec3(12, 1, 8));
  EXPECT_NEAR(place_at(*level.nav, {10, 1, 1}).position.y, 1, 0.01);
  EXPECT_NEAR(place_at(*level.nav, {10, 1, 7}).position.y, 0, 0.01);
}

Vec3 in_centimetres_with_z_up(Vec3 point) {
  return Vec3(point.x, -point.z, point.y) * 100.0F;
}

TEST(LevelFrame, ALevelFileGivesTheUnitsAndTheUpAxis) {
  const TempDir folder;
  folder.write("quake.obj", yard_saved_as([](Vec3 point) { return point * 32.0F; }));
  expect_the_yard(load_level(folder.write("a.toml", "mesh = 'quake.obj'\nscale = 0.03125")));
  folder.write("z.obj", yard_saved_as(in_centimetres_with_z_up));
  expect_the_yard(load_level(folder.write("a.toml", "mesh = 'z.obj'\nscale = 0.01\nup = 'Z'")));
  EXPECT_THAT(bake_refusal("a.toml", "mesh = 'z.obj'\nup = 'x'"), HasSubstr("a.toml:2: 'up'"));
}

TEST(LevelFrame, FlagsGiveThemForABareMesh) {
  const TempDir folder;
  const std::filesystem::path output = folder.path() / "out.ghl";
  const auto bake = [&](const std::filesystem::path& level, const char* scale) {
    return run_process(program_path("ghould"),
                       {"bake", level, "-o", output, "--scale", scale, "--up", "Z"})
        .exit_code;
  };
  const auto mesh = folder.write("z.obj", yard_saved_as(in_centimetres_with_z_up));
  ASSERT_EQ(bake(mesh, "0.01"), 0);
  expect_the_yard(load_level(output));
  EXPECT_EQ(bake(mesh, "0"), 2);
  EXPECT_EQ(bake(folder.write("a.toml", "mesh = 'z.obj'"), "0.01"), 2);
}

TEST(LevelFrame, ALevelMayBeTwoKilometresWideAndFiveFromTheOrigin) {
  const Level level = LevelBuilder().floor({0, 0}, {2000, 4}).move({5000, 0, -5000}).bake();
  EXPECT_TRUE(connected(*level.nav, {5001, 0, -4998}, {6999, 0, -4998}));
}

TEST(LevelFrame, ALevelKnowsItsFileAndItsDataCanBeReadAgain) {
  const TempDir folder;
  const auto mesh = folder.write("a.obj", LevelBuilder().floor({0, 0}, {4, 4}).obj());
  folder.write("demons/imp.toml", "health = 1");
  const auto path = folder.write("a.toml", "mesh = 'a.obj'\nmonster_folder = 'demons'\n[rules]");
  const Level level = load_level(path);
  EXPECT_EQ(level.source, path);
  EXPECT_THAT(read_level_data(mesh), testing::IsEmpty());
  remove(mesh);
  EXPECT_EQ(read_level_data(path), level.data);
  folder.write("demons/imp.toml", "health = 2");
  EXPECT_EQ(read_level_data(path).at(0).text, "health = 2");
}

}  // namespace
}  // namespace ghould
