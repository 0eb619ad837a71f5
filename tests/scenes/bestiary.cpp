#include "tests/scenes/bestiary.h"

#include "server/content/load_stage.h"

namespace ghould {
namespace {

// Every other second they shoot, and in between they work any door that they are passing.
std::vector<ScriptStep> busy_script(const NavMesh& nav, const BestiaryPlan& plan, Random random) {
  std::vector<ScriptStep> steps;
  const auto rate = static_cast<Tick>(plan.tick_rate);
  for (auto tick = static_cast<Tick>(random.below(std::uint64_t{2} * rate));
       tick < plan.seconds * rate; tick += 2 * rate) {
    const Vec3 target = raised(nav.random_place(nav.largest_island(), random).position, 1);
    steps.push_back({tick, action::Press{Button::shoot, target}});
    steps.push_back({tick + rate, action::Press{Button::use}});
  }
  return steps;
}

}  // namespace

Level bestiary_level(const BestiaryPlan& plan) {
  Random random(plan.rooms.seed);
  std::vector<Marker> markers;
  const LevelBuilder geometry = rooms(plan.rooms, &markers);
  for (Marker& door : markers) {
    door.open = random.below(2) == 0;
  }
  // Each joins two neighbouring rooms, clear of their walls and pillars.
  const auto last_room = static_cast<std::uint64_t>(plan.rooms.rooms_per_side - 1);
  for (std::uint32_t link = 0; link < plan.links; ++link) {
    const auto column = static_cast<float>(random.below(last_room));
    const auto row = static_cast<float>(random.below(last_room));
    const Vec3 start = Vec3(column + 0.75F, 0, row + 0.25F) * plan.rooms.room_size;
    markers.push_back({.kind = MarkerKind::link,
                       .at = start,
                       .to = start + Vec3(plan.rooms.room_size / 2, 0, 0),
                       .one_way = link % 2 == 0});
  }
  return geometry.bake(plan.bake, markers);
}

Scenario bestiary(const BestiaryPlan& plan, Level level) {
  const auto room_count =
      static_cast<std::uint32_t>(plan.rooms.rooms_per_side * plan.rooms.rooms_per_side);
  level.markers.push_back({.kind = MarkerKind::patrol, .count = room_count / 2});
  for (const MarkerKind kind : {MarkerKind::exit, MarkerKind::reinforcement, MarkerKind::camera}) {
    level.markers.push_back({.kind = kind, .count = 2});
  }
  for (const std::string& type : plan.types) {
    level.markers.push_back(
        {.kind = MarkerKind::monster, .type = type, .count = plan.of_each_type});
  }
  Scenario scenario{.stage = load_stage(std::move(level), plan.tick_rate),
                    .seed = plan.rooms.seed,
                    .ticks = static_cast<Tick>(plan.seconds * plan.tick_rate)};
  for (std::uint32_t index = 0; index < plan.players; ++index) {
    scenario.players.push_back(
        {.name = numbered_name("player", index, plan.players),
         .invulnerable = true,
         .roams = true,
         .steps = busy_script(scenario.stage->nav(), plan, Random(scenario.seed, index))});
  }
  return scenario;
}

}  // namespace ghould
