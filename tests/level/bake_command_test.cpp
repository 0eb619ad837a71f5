#include "tests/level/level_checks.h"

namespace ghould {
namespace {

class BakeCommand : public testing::Test {
 protected:
  static ProcessResult bake(const std::filesystem::path& level, const std::filesystem::path& out) {
    return run_process(program_path("ghould"), {"bake", level, "-o", out});
  }

  TempDir folder;
  std::string yard = LevelBuilder().floor({0, 0}, {10, 10}).obj();
  std::filesystem::path mesh = folder.write("yard.obj", yard);
  std::filesystem::path output = folder.path() / "out.ghl";
};

TEST_F(BakeCommand, WritesALevelThatNeedsNoOtherFile) {
  const std::uint64_t hash = load_level(mesh).hash;
  const ProcessResult result = bake(mesh, output);
  EXPECT_EQ(result.exit_code, 0);
  EXPECT_EQ(result.err, "");
  EXPECT_THAT(result.out, HasSubstr(fmt::format("{:016x}", hash)));
  remove(mesh);
  const Level level = load_level(output);
  EXPECT_EQ(level.name, "yard");
  EXPECT_EQ(level.hash, hash);
}

TEST_F(BakeCommand, NeverOverwritesItsInput) {
  EXPECT_EQ(bake(mesh, mesh).exit_code, 2);
  EXPECT_EQ(bake(folder.write("yard.toml", "mesh = 'yard.obj'"), mesh).exit_code, 2);
  EXPECT_EQ(folder.read("yard.obj"), yard);
  ASSERT_EQ(bake(mesh, output).exit_code, 0);
  EXPECT_THAT(bake(output, folder.path() / "." / "out.ghl").err, HasSubstr("overwrite"));
}

TEST_F(BakeCommand, KeepsTheOldBakeWhenItFails) {
  folder.write("out.ghl", "old");
  EXPECT_EQ(bake(folder.write("broken.obj", "v 1"), output).exit_code, 1);
  EXPECT_EQ(folder.read("out.ghl"), "old");
}

TEST_F(BakeCommand, NamesAnOutputThatCannotBeWritten) {
  const ProcessResult result = bake(mesh, folder.path() / "nowhere/out.ghl");
  EXPECT_EQ(result.exit_code, 1);
  EXPECT_THAT(result.err, HasSubstr("nowhere/out.ghl: cannot write it"));
}

TEST_F(BakeCommand, NeedsALevelAndAnOutput) {
  EXPECT_EQ(run_process(program_path("ghould"), {"bake", mesh}).exit_code, 2);
  EXPECT_EQ(run_process(program_path("ghould"), {"bake", "-o", output}).exit_code, 2);
}

TEST_F(BakeCommand, NamesAFileThatIsMissingEmptyOrOfAnotherKind) {
  for (const std::string name : {"a.obj", "a.gltf", "a.glb", "a.toml", "a.ghl"}) {
    EXPECT_THAT(bake_refusal(folder.path() / name), HasSubstr(name + ": cannot read it"));
    EXPECT_THAT(bake_refusal(name, ""), HasSubstr(name + ":"));
  }
  EXPECT_THAT(bake_refusal("a.fbx", yard), HasSubstr("a.fbx: a level must be"));
}

TEST_F(BakeCommand, SaysWhyThereMayBeNoFloor) {
  const auto refusal = [](Vec3 second, Vec3 fourth) {
    return bake_refusal("a.obj", LevelBuilder().quad({}, second, second + fourth, fourth).obj());
  };
  EXPECT_THAT(refusal({9, 0, 0}, {0, 0, 9}), HasSubstr("faces seem to be inverted"));
  EXPECT_THAT(refusal({9, 0, 0}, {0, 9, 0}), HasSubstr("Z seems to be up"));
  EXPECT_THAT(refusal({0, 0, 0.2F}, {0.2F, 0, 0}),
              AllOf(HasSubstr("a.obj: the level has no walkable floor"), HasSubstr("0.2 by 0.2 m"),
                    HasSubstr("'scale'")));
  EXPECT_THAT(refusal({}, {}), HasSubstr("no walkable floor"));
}

TEST_F(BakeCommand, RefusesAnOversizedLevelWithAHintAboutUnits) {
  LevelBuilder layered;
  for (int layer = 0; layer < 1000; ++layer) {
    layered.floor({0, 0}, {2000, 2000});
  }
  for (const LevelBuilder& level :
       {LevelBuilder().floor({0, 0}, {4000, 3000}), LevelBuilder().box({0, 0, 0}, {9, 500, 9}),
        LevelBuilder().floor({30000, 0}, {30009, 9}), layered}) {
    EXPECT_THAT(bake_refusal("a.obj", level.obj()), HasSubstr("centimetres"));
  }
}

}  // namespace
}  // namespace ghould
