#pragma once

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "protocol/error.h"
#include "protocol/movement.h"
#include "protocol/nav/path_finder.h"
#include "tests/support/error_from.h"
#include "tests/support/level_builder.h"
#include "tests/support/process.h"

namespace ghould {

using testing::AllOf;
using testing::HasSubstr;

constexpr MovementRules kTestRules{3, 5.5F, 1.5F, 30, 1.5F};

// What the real `ghould bake` says about a level that it must refuse.
inline std::string bake_refusal(const std::filesystem::path& level) {
  const TempDir folder;
  const ProcessResult result =
      run_process(program_path("ghould"), {"bake", level, "-o", folder.path() / "out.ghl"});
  EXPECT_EQ(result.exit_code, 1) << result.err;
  EXPECT_EQ(result.out, "");
  EXPECT_EQ(std::ranges::count(result.err, '\n'), 1) << result.err;
  EXPECT_TRUE(is_empty(folder.path()));
  return result.err;
}

inline std::string bake_refusal(const std::string& name, std::string_view content) {
  return bake_refusal(TempDir().write(name, content));
}

inline auto common_keys(const Marker& marker) {
  return std::tuple(marker.kind, marker.type, marker.name, marker.at, marker.facing, marker.count,
                    marker.route, marker.origin);
}

inline float random_between(Random& random, float low, float high) {
  return low + (high - low) * random.fraction();
}

inline Place place_at(const NavMesh& nav, Vec3 point) {
  return nav.locate(point).value();
}

inline bool connected(const NavMesh& nav, Vec3 one, Vec3 other) {
  return nav.island_of(place_at(nav, one)) == nav.island_of(place_at(nav, other));
}

inline Input heading(Vec2 direction, Gait gait = Gait::walk) {
  Input input{.gait = gait};
  input.set_move(glm::normalize(direction));
  return input;
}

// The sum of the triangles' area normals, halved: the area that faces along each axis.
inline Vec3 facing_area(const TriangleMesh& mesh) {
  Vec3 sum{};
  for (const TriangleIndices& triangle : mesh.triangles) {
    sum += area_normal(mesh.corners(triangle)) / 2.0F;
  }
  return sum;
}

// 60 m long, so it has tile seams, with thin walls, pillars, stairs and a deck over the ground.
inline LevelBuilder obstacle_course() {
  LevelBuilder course;
  course.floor({0, 0}, {60, 16})
      .stairs({20, 0, 3}, {26, 3, 3}, 2, 17)
      .ramp({44, 0, 3}, {36, 3, 3}, 3)
      .box({26, 2.8F, 1}, {36, 3, 12})
      .box({10, 0, 0}, {10.05F, 3, 7})
      .box({10, 0, 8}, {10.05F, 3, 16});
  for (const float x : {4.0F, 15.0F, 29.5F, 33.0F, 50.0F, 51.9F}) {
    course.box({x, 0, 9}, {x + 0.5F, 2.7F, 9.5F});
  }
  return course;
}

inline Marker door_marker(Vec3 at, float facing, std::optional<float> width = {}) {
  return {
      .kind = MarkerKind::door, .at = at, .facing = facing, .origin = "a.toml:7", .width = width};
}

inline Marker link_marker(const std::string& type, Vec3 at, Vec3 to) {
  return {.kind = MarkerKind::link, .type = type, .at = at, .origin = "a.toml:9", .to = to};
}

// The obstacle course with a door in its wall, and a drop and a ladder at its deck.
inline Level course_with_fixtures() {
  return obstacle_course().bake(
      {}, {door_marker({10, 0, 7.5F}, 90), link_marker("drop", {28, 3, 11.5F}, {28, 0, 13}),
           link_marker("ladder", {34, 0, 12.5F}, {34, 3, 11.5F})});
}

inline void corrupt(std::span<std::uint8_t> bytes, Random& random) {
  for (auto changes = 1 + random.below(3); changes > 0; --changes) {
    std::uint8_t& byte = bytes[random.below(bytes.size())];
    byte = static_cast<std::uint8_t>(random.below(2) == 0 ? random.next()
                                                          : byte ^ (1U << random.below(8)));
  }
}

// Asks a navmesh what a client would, and checks that the answers can be used.
inline void exercise(const NavMesh& nav, Random& random) {
  PathFinder finder(nav);
  std::vector<Vec3> corners;
  for (int round = 0; round < 4; ++round) {
    const auto island = static_cast<IslandId>(random.below(nav.island_count()));
    Place place = nav.random_place(island, random);
    finder.find(place, nav.random_place(nav.largest_island(), random), corners);
    ASSERT_FALSE(corners.empty());
    ASSERT_TRUE(is_finite(nav.locate(place.position).value_or(place).position));
    Input input = heading(direction_from_degrees(random_between(random, 0, 360)));
    input.press(Button::use);
    for (int tick = 0; tick < 30; ++tick) {
      place = move_player(nav, kTestRules, place, input, DoorStates(nav));
    }
    ASSERT_TRUE(is_finite(place.position));
    ASSERT_EQ(nav.island_of(place), island);
  }
  for (const Door& door : nav.doors()) {
    ASSERT_LT(nav.door_near(door.place, 1).value_or(0), nav.doors().size());
  }
  for (const Passage& passage : nav.passages()) {
    ASSERT_TRUE(
        is_finite(along_passage(nav, {passage.start.position, passage.polygon}, 30).position));
    finder.find(passage.start, passage.end, corners);
  }
}

}  // namespace ghould
