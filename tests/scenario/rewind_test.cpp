#include "server/content/load_stage.h"
#include "server/sim/match.h"
#include "tests/scenario/play.h"

namespace ghould {
namespace {

// A ghoul runs across the player's view at 6 m/s. They fire at where it was `aimed_ago` ticks ago,
// and say that they were `claimed_ago` ticks behind.
bool is_hit(float aimed_ago, float claimed_ago, Button button = Button::shoot) {
  const float distance = button == Button::shoot ? 15 : 1.2F;
  Match match(
      load_stage(
          yard().bake({},
                      {{.kind = MarkerKind::player_spawn, .at = Vec3(-aimed_ago * 0.2F, 0, 0)},
                       {.kind = MarkerKind::monster, .type = "ghoul", .at = Vec3(-6, 0, distance)},
                       {.kind = MarkerKind::patrol, .at = Vec3(30, 0, distance)}}),
          30, tuned("ghoul", "sight = false\nstates.patrol.speed = 6")),
      0);
  const EntityId player = match.add_player("p");
  for (int tick = 0; tick < 30; ++tick) {
    match.step();
  }
  Input input{.rewind = static_cast<std::uint16_t>(claimed_ago * Input::kRewindSteps)};
  input.press(button);
  match.set_input(player, input);
  match.step();
  return match.monsters()[0].health < 200;
}

TEST(Rewind, AShotOrAStrikeIsJudgedAsItsPlayerSawIt) {
  for (const Button button : {Button::shoot, Button::strike}) {
    EXPECT_TRUE(is_hit(0, 0, button));
    EXPECT_TRUE(is_hit(8.5F, 8.5F, button));
    EXPECT_FALSE(is_hit(8.5F, 0, button));
    EXPECT_FALSE(is_hit(0, 8.5F, button));
  }
}

TEST(Rewind, GoesBackFourHundredMillisecondsAndNoFurther) {
  EXPECT_TRUE(is_hit(12, 12));
  EXPECT_FALSE(is_hit(15, 15));
  EXPECT_TRUE(is_hit(12, 4000));
}

}  // namespace
}  // namespace ghould
