#include "tests/scenes/horde.h"

#include "server/content/load_stage.h"
#include "tests/scenes/rooms.h"

namespace ghould {

Scenario horde(const HordePlan& plan) {
  std::vector<Marker> markers;
  const LevelBuilder geometry = rooms({.rooms_per_side = plan.rooms_per_side,
                                       .seed = plan.seed,
                                       .hill_height = plan.hill_height,
                                       .storeys = plan.storeys},
                                      plan.has_doors ? &markers : nullptr);
  Random random(plan.seed);
  for (Marker& door : markers) {
    door.open = random.below(2) == 0;
  }
  for (const char* type : {"ghoul", "wanderer"}) {
    markers.push_back({.kind = MarkerKind::monster, .type = type, .count = plan.monsters / 2});
  }
  markers.push_back({.kind = MarkerKind::patrol, .count = plan.patrol_points});
  Level level = geometry.bake(kHordeBake, markers);
  Scenario scenario{.stage = load_stage(std::move(level), kDefaultTickRate), .seed = plan.seed};
  for (std::uint32_t index = 0; index < plan.players; ++index) {
    scenario.players.push_back({.name = numbered_name("player", index, plan.players),
                                .invulnerable = true,
                                .roams = true});
  }
  return scenario;
}

void work_random_door(Match& match, Random& random) {
  if (const std::size_t count = match.stage().nav().doors().size(); count > 0) {
    const auto door = static_cast<DoorId>(random.below(count));
    match.control().set_door(Doors::entity_of(door), match.world().doors.is_shut(door));
  }
}

}  // namespace ghould
