#include "tests/scenes/horde.h"

#include "server/content/load_stage.h"
#include "tests/scenes/rooms.h"

namespace ghould {

Scenario horde(const HordePlan& plan) {
  const BakeSettings coarse{.cell_size = 0.3F,
                            .cell_height = 0.2F,
                            .agent_radius = 0.6F,
                            .agent_height = 2,
                            .agent_climb = 0.9F};
  Level level =
      rooms({.rooms_per_side = plan.rooms_per_side, .seed = plan.seed})
          .bake(coarse,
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
