#include "tests/scenes/horde.h"

#include "server/content/load_stage.h"
#include "tests/scenes/rooms.h"

namespace ghould {

Scenario horde(const HordePlan& plan) {
  Level level =
      rooms({.rooms_per_side = plan.rooms_per_side, .seed = plan.seed})
          .bake(kHordeBake,
                {{.kind = MarkerKind::monster, .type = "ghoul", .count = plan.monsters / 2},
                 {.kind = MarkerKind::monster, .type = "wanderer", .count = plan.monsters / 2},
                 {.kind = MarkerKind::patrol, .count = plan.patrol_points}});
  Scenario scenario{.stage = load_stage(std::move(level), kDefaultTickRate), .seed = plan.seed};
  for (std::uint32_t index = 0; index < plan.players; ++index) {
    scenario.players.push_back({.name = numbered_name("player", index, plan.players),
                                .invulnerable = true,
                                .roams = true});
  }
  return scenario;
}

}  // namespace ghould
