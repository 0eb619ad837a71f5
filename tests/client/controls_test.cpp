#include <gtest/gtest.h>

#include "client_stub/sample/view/aim.h"
#include "client_stub/sample/view/use_prompt.h"
#include "tests/client/levels.h"

namespace ghould::sample {
namespace {

// The rise for each metre along the ground.
float slope_of(Vec3 aim) {
  return aim.y / glm::length(plan(aim));
}

TEST(Aim, TiltsToAMonsterInLineAndToNoOther) {
  const std::array<AimTarget, 3> targets{
      {{{10, 6, 0.3F}, 0.4F}, {{0, -3, 5}, 0.4F}, {{7, 0, 3}, 0.4F}}};
  const Vec3 eye(0, 2, 0);
  EXPECT_NEAR(slope_of(shot_aim(eye, {3, 0}, targets)), 0.4, 0.01);
  EXPECT_NEAR(slope_of(shot_aim(eye, {0, 9}, targets)), -1, 0.01);
  EXPECT_LT(glm::distance(shot_aim(eye, {-3, 0}, targets), Vec3(-1, 0, 0)), 0.001);
}

TEST(Aim, PrefersAMonsterThatIsDrawnAndThenTheOnePointedAt) {
  const std::array<AimTarget, 3> targets{
      {{{5, 5, 0}, 0.4F, true}, {{4, -1, 0}, 0.4F}, {{10, 1, 0}, 0.4F}}};
  EXPECT_NEAR(slope_of(shot_aim({}, {5, 0}, targets)), -0.25, 0.01);
  EXPECT_NEAR(slope_of(shot_aim({}, {9, 0}, targets)), 0.1, 0.01);
}

TEST(Aim, TossesOntoTheGoalOrAsFarAsItCan) {
  const Vec3 eye(0, 1.7F, 0);
  for (const Vec3 goal : {Vec3(1, 0, 0), Vec3(9, 0, 0), Vec3(6, 4, 0), Vec3(15, -4, 0)}) {
    const Vec3 velocity = glm::normalize(toss_aim(eye, goal, 12)) * 12.0F;
    const float seconds = goal.x / velocity.x;
    EXPECT_NEAR(eye.y + velocity.y * seconds - 9.81F * seconds * seconds / 2, goal.y, 0.05);
  }
  EXPECT_NEAR(slope_of(toss_aim(eye, {90, 0, 0}, 12)), 1, 0.01);
}

TEST(UsePrompt, NamesWhatIsInReach) {
  const Level level = gallery_level().bake(
      {},
      {{.kind = MarkerKind::door, .at = Vec3(6.2F, 0, 17.5F), .facing = 90, .width = 5},
       {.kind = MarkerKind::link, .type = "drop", .at = Vec3(15, 4, 16), .to = Vec3(12, 0, 16)}});
  const NavMesh& mesh = *level.nav;
  DoorStates doors(mesh);
  const auto prompt_at = [&](Vec3 point) {
    return use_prompt(mesh, {.use_reach = 1.5F}, doors, place_at(mesh, point),
                      std::array{Vec3(5.5F, 0, 5)});
  };
  EXPECT_EQ(prompt_at({5.2F, 0, 17}), "open the door");
  doors.set_shut(0, false);
  EXPECT_EQ(prompt_at({5.2F, 0, 17}), "shut the door");
  EXPECT_EQ(prompt_at({3, 0, 17}), "");
  EXPECT_EQ(prompt_at({15.3F, 4, 16}), "go down");
  EXPECT_EQ(prompt_at({12, 0, 16}), "") << "a drop has no way back";
  EXPECT_EQ(prompt_at({4.5F, 0, 5}), "sound the alarm");
  EXPECT_EQ(prompt_at({6.9F, 0, 5}), "") << "a wall is in the way";
}

}  // namespace
}  // namespace ghould::sample
