#include "server/level/bake_cache.h"
#include "tests/level/level_checks.h"

namespace ghould {
namespace {

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder) {
  return {std::filesystem::directory_iterator(folder), std::filesystem::directory_iterator()};
}

// Its two far corners make the level count as long, though it is quick.
class LongBake : public testing::Test {
 protected:
  LongBake() { save_mesh(4); }

  void save_mesh(float width) const {
    folder.write("a.obj",
                 LevelBuilder().floor({0, 0}, {width, 4}).floor({400, 400}, {404, 404}).obj());
  }

  ProcessResult bake(const std::string& keys = "", const std::string& chosen_cache = "") const {
    const auto level = folder.write("wide.toml", "mesh = 'a.obj'\n" + keys);
    ProcessResult result = run_process(
        program_path("ghould"), {"bake", level, "-o", folder.path() / "out.ghl"},
        {"XDG_CACHE_HOME=" + folder.path().string(), "GHOULD_BAKE_CACHE=" + chosen_cache});
    EXPECT_EQ(result.exit_code, 0) << result.err;
    return result;
  }

  bool is_cached(const std::string& keys = "") const {
    return bake(keys).err == "baking wide: found in the cache\n";
  }

  TempDir folder;
  std::filesystem::path cache = folder.path() / "ghould";
};

TEST_F(LongBake, ShowsProgressAndThenComesFromTheCache) {
  EXPECT_THAT(bake().err, AllOf(HasSubstr("baking wide: 50%\n"), testing::EndsWith("100%\n")));
  const std::string first = folder.read("out.ghl");
  EXPECT_TRUE(is_cached());
  EXPECT_EQ(folder.read("out.ghl"), first);
}

TEST_F(LongBake, IsDoneAgainForEachChangeThatShapesTheNavMesh) {
  const std::string door = "[[marker]]\nkind = 'door'\nwidth = 2\nat = [2, 0, 2]\n";
  const std::string link = "[[marker]]\nkind = 'link'\nat = [1, 0, 1]\n";
  for (const std::string& keys : std::vector<std::string>{
           "", "bake.agent_slope = 30", door, door + "open = true", door + "facing = 90",
           door + "height = 3", link + "to = [3, 0, 3]", link + "to = [3, 0, 1]",
           link + "to = [3, 0, 1]\nspeed = 9", link + "to = [3, 0, 1]\none_way = true"}) {
    EXPECT_FALSE(is_cached(keys)) << keys;
  }
  EXPECT_TRUE(is_cached("[[marker]]\nkind = 'exit'"));
  save_mesh(5);
  EXPECT_FALSE(is_cached());
}

TEST_F(LongBake, IsTheSameWithADamagedOrUnusableCacheOrNone) {
  const std::string clean = bake("", "off").out;
  EXPECT_FALSE(exists(cache));
  EXPECT_EQ(bake("", folder.path() / "a.obj" / "cache").out, clean);
  bake();
  const std::filesystem::path entry = files_in(cache).at(0);
  std::string changed = folder.read(entry);
  changed.back() ^= 1;
  for (const std::string& damaged : {changed, changed.substr(0, 40), std::string()}) {
    folder.write(entry, damaged);
    const ProcessResult result = bake();
    EXPECT_THAT(result.err, HasSubstr("100%"));
    EXPECT_EQ(result.out, clean);
  }
  EXPECT_TRUE(is_cached());
}

TEST_F(LongBake, AShortOneIsSilentAndIsNotKept) {
  EXPECT_EQ(bake("scale = 0.5").err, "");
  EXPECT_FALSE(exists(cache));
}

TEST(BakeCacheFolder, DropsWhatWasUsedLongestAgoAndNothingOfTheUsers) {
  const TempDir folder;
  const auto notes = folder.write("notes.txt", std::string(5000, 'a'));
  const BakeCache cache{folder.path(), 2500};
  const std::vector<std::uint8_t> nav_mesh(1000, 7);
  cache.keep(1, nav_mesh);
  cache.keep(2, nav_mesh);
  for (const std::filesystem::path& path : files_in(folder.path())) {
    last_write_time(path, last_write_time(path) - std::chrono::hours(1));
  }
  EXPECT_EQ(cache.find(1), nav_mesh);
  cache.keep(3, nav_mesh);
  EXPECT_TRUE(cache.find(1) && cache.find(3));
  EXPECT_FALSE(cache.find(2));
  EXPECT_TRUE(exists(notes));
}

}  // namespace
}  // namespace ghould
