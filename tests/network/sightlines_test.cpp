#include "server/world/sightlines.h"

#include <gtest/gtest.h>

#include "server/content/load_stage.h"
#include "tests/network/rig.h"

namespace ghould {
namespace {

// The cover is kept from one random pair of places to the next, so it is often wrong.
TEST(Sightlines, SayWhatSingleRaysSayWhateverTheCoverHolds) {
  for (const char* level : {"manor", "compound"}) {
    const auto stage = load_stage(load_level(bundled_level_path(level)), kRigTickRate);
    const NavMesh& nav = stage->nav();
    Match match(stage, 1);
    auto& world = const_cast<World&>(match.world());
    Random random(1);
    const auto anywhere = [&] {
      return raised(nav.random_place(nav.largest_island(), random).position, 1.7F);
    };
    const auto beside = [&](Vec3 point) {
      return point + Vec3(random.fraction() - 0.5F, 0, random.fraction() - 0.5F) * 0.5F;
    };
    const auto sees = [&](Vec3 eye, Vec3 point) {
      return world.is_clear(eye, point + glm::normalize(eye - point) * 0.15F);
    };

    Sightlines lines;
    Cover cover{};
    int seen = 0;
    constexpr int kPairs = 20'000;
    for (int pair = 0; pair < kPairs; ++pair) {
      world.doors.toggle(static_cast<DoorId>(random.below(nav.doors().size())), {});
      const Vec3 eye = anywhere();
      const Vec3 side_eye = beside(eye);
      const Vec3 head = anywhere();
      const Vec3 moved = anywhere();
      lines.clear();
      lines.add_sight(eye, head);
      lines.add_sight(side_eye, head);
      lines.add_move(head, moved, lines.add_sight(eye, moved));
      lines.shorten(0.15F);
      const bool expected = sees(eye, head) || sees(side_eye, head) ||
                            (sees(eye, moved) && world.rays.is_clear(head, moved, {}));
      ASSERT_EQ(lines.is_any_clear(world, cover), expected) << level << ", pair " << pair;
      seen += expected ? 1 : 0;
    }
    EXPECT_GT(seen, kPairs / 50);
    EXPECT_NE(cover.back(), kNoPanel);
  }
}

}  // namespace
}  // namespace ghould
