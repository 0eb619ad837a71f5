#include "server/level/bake_file.h"

#include <cstring>

#include <xxhash.h>

#include "tests/level/level_checks.h"

namespace ghould {
namespace {

constexpr std::size_t kVersionAt = 4;
constexpr std::size_t kChecksumAt = 8;
constexpr std::size_t kBodyAt = 16;

Level small_level() {
  return LevelBuilder()
      .floor({0, 0}, {9, 9})
      .ramp({2, 0, 2}, {2, 1, 6}, 2)
      .bake({.agent_radius = 0.4F},
            {{MarkerKind::monster, "ghoul", "g", Vec3(6, 0, 2), 90, 3, "cellar", "levels/a.toml:7"},
             {.kind = MarkerKind::pickup},
             door_marker({6, 0, 6}, 0, 2),
             link_marker("drop", {2, 1, 5.5F}, {2, 0, 8})});
}

std::string refusal_of_bake(const std::vector<std::uint8_t>& file) {
  return bake_refusal("a.ghl", std::string(file.begin(), file.end()));
}

TEST(BakeFile, HoldsTheWholeLevel) {
  const Level level = small_level();
  const Level opened = decode_bake_file(encode_bake_file(level));
  EXPECT_EQ(opened.name, level.name);
  EXPECT_EQ(opened.geometry, level.geometry);
  EXPECT_EQ(opened.settings, level.settings);
  EXPECT_EQ(opened.hash, level.hash);
  ASSERT_EQ(opened.markers.size(), 4);
  EXPECT_THAT(common_keys(opened.markers[0]),
              testing::FieldsAre(MarkerKind::monster, "ghoul", "g", Vec3(6, 0, 2), 90, 3, "cellar",
                                 "a.toml:7"));
  EXPECT_FALSE(opened.markers[1].at);
  EXPECT_EQ(encode_bake_file(opened), encode_bake_file(level));
}

// The file was written once, in the first format. It is never to be baked again.
TEST(BakeFile, OpensVersionOne) {
  const Level level = load_level(source_path("tests/level/version_1.ghl"));
  EXPECT_EQ(level.name, "yard");
  EXPECT_EQ(level.geometry.triangles.size(), 2);
  EXPECT_EQ(level.settings, (BakeSettings{0.3F, 0.2F, 0.6F, 2, 0.9F, 45}));
  EXPECT_NEAR(place_at(*level.nav, {4, 2, 4}).position.y, 1.5, 0.005);
  ASSERT_EQ(level.markers.size(), 1);
  EXPECT_THAT(common_keys(level.markers[0]),
              testing::FieldsAre(MarkerKind::monster, "ghoul", "g", Vec3(4, 1.5, 4), 90, 2, "r",
                                 "yard.toml:9"));
}

TEST(BakeFile, RefusesANewerVersion) {
  auto file = encode_bake_file(small_level());
  file[kVersionAt] = 99;
  EXPECT_THAT(refusal_of_bake(file), HasSubstr("a.ghl: it was baked by a newer ghould"));
}

TEST(BakeFile, RefusesAFileNameThatWouldCutMessagesShort) {
  const std::string name("a\0.toml", 7);
  Level with_marker = small_level();
  with_marker.markers[0].origin = name;
  Level with_data = small_level();
  with_data.data.push_back({.name = name});
  for (const Level& level : {with_marker, with_data}) {
    EXPECT_THAT(refusal_of_bake(encode_bake_file(level)), HasSubstr("holds a zero byte"));
  }
}

TEST(BakeFile, NoticesEveryChangedOrMissingByte) {
  auto file = encode_bake_file(small_level());
  for (std::size_t at = 0; at < file.size(); ++at) {
    EXPECT_THROW(decode_bake_file(std::span(file).first(at)), Error);
    file[at] ^= 1;
    EXPECT_THROW(decode_bake_file(file), Error);
    file[at] ^= 1;
  }
  file.pop_back();
  EXPECT_THAT(refusal_of_bake(file), HasSubstr("a.ghl: the bake is damaged"));
}

TEST(BakeFile, SurvivesCorruptionBehindAValidChecksum) {
  const auto clean = encode_bake_file(small_level());
  Random random(1);
  int refused = 0;
  constexpr int kRounds = 4000;
  for (int round = 0; round < kRounds; ++round) {
    auto file = clean;
    const auto body = std::span(file).subspan(kBodyAt);
    corrupt(body, random);
    const std::uint64_t checksum = XXH3_64bits(body.data(), body.size());
    std::memcpy(&file[kChecksumAt], &checksum, sizeof(checksum));
    try {
      const Level level = decode_bake_file(file);
      EXPECT_TRUE(is_finite(level.geometry.bounds().size()));
      exercise(*level.nav, random);
    } catch (const Error&) {
      ++refused;
    }
  }
  EXPECT_THAT(refused, AllOf(testing::Gt(0), testing::Lt(kRounds)));
}

}  // namespace
}  // namespace ghould
