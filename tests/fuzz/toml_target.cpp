#include <filesystem>
#include <string>

#include <fmt/core.h>

#include "server/content/scenario_file.h"
#include "server/level/bake_file.h"
#include "server/sim/scenario_run.h"
#include "server/support/files.h"
#include "tests/fuzz/sample_level.h"
#include "tests/fuzz/target.h"
#include "tests/support/process.h"

namespace ghould::fuzz {
namespace {

constexpr std::string_view kLevelSeed = R"(
bake = { cell_size = 0.2, cell_height = 0.1, agent_radius = 0.3, agent_height = 1.8, agent_climb = 0.4, agent_slope = 45 }
[monsters.imp]
extends = "ghoul"
)";

constexpr std::string_view kScenarioSeed = R"(seed = 1
seconds = 2
pose_every = 0.5
tick_rate = 10
marker = [{ kind = "monster", type = "charger", count = 2 }, { kind = "monster", type = "civilian" }]
[[player]]
name = "p"
invulnerable = true
steps = [
  { t = 0, place = [-2, 0, 1], walk_to = [2, 0, 0] },
  { t = 0.2, noise = 25, sprint_to = [3, 2, 3] },
  { t = 0.4, shoot = "g", crouch_to = [1, 0, 1] },
  { t = 0.6, toss = [0, 2, 0] },
  { t = 0.8, use = true, kill = "g" },
  { t = 1.5, leave = true },
]
[[player]]
count = 2
roam = true
)";

// The keys of `fixed` cannot be set again, so no input leads to a file that we did not make.
std::filesystem::path write_toml(std::string_view fixed, Bytes bytes) {
  return replace_scratch_file(
      "fuzzed.toml", fmt::format("{}\nmonster_folder = 'monsters'\n{}", fixed, text_of(bytes)));
}

// The scale is fixed because a level of some kilometres takes minutes to bake.
void play_level_file(Bytes bytes) {
  play_briefly(load_level(write_toml("mesh = 'hall.obj'\nscale = 1", bytes)));
}

void play_scenario_file(Bytes bytes) {
  constexpr std::size_t kMostActors = 50;
  constexpr Tick kMostTicks = 20;
  Scenario scenario =
      read_scenario(TomlTable::read(write_toml("level = 'hall.ghl'", bytes)), sample_data());
  if (scenario.players.size() + scenario.stage->sites(MarkerKind::monster).size() <= kMostActors) {
    for (ScenarioRun run(std::move(scenario)); !run.is_over() && run.match().tick() < kMostTicks;) {
      run.step();
    }
  }
}

void play_monster_file(Bytes bytes) {
  DataFiles data = sample_data();
  data.monsters.insert_or_assign("imp", TomlTable::parse(text_of(bytes), "imp.toml"));
  Level level = sample_stage()->level();
  level.markers.push_back(
      {.kind = MarkerKind::monster, .type = "imp", .at = Vec3(-2, 0, -2), .count = 2});
  play_briefly(std::move(level), data);
}

void play_rules_file(Bytes bytes) {
  DataFiles data = sample_data();
  data.rules =
      TomlTable::parse(text_of(bytes), "rules.toml").over(TomlTable::parse("mode = 'escape'", ""));
  play_briefly(sample_stage()->level(), data);
}

}  // namespace

Target toml_target() {
  write_file(scratch_folder().path() / "hall.ghl", encode_bake_file(sample_stage()->level()));
  scratch_folder().write("monsters/pet.toml", "extends = 'wanderer'");
  std::vector<Buffer> monsters;
  for (const DataText& file : read_monster_folder(source_path("server/data/monsters"))) {
    monsters.push_back(buffer_of(file.text));
  }
  const std::string rules = read_file(source_path("server/data/rules.toml"), kMaxMeshFileBytes);
  return {
      .parsers = {{play_level_file, {buffer_of(fmt::format("{}{}", kSampleMarkers, kLevelSeed))}},
                  {play_scenario_file, {buffer_of(kScenarioSeed)}},
                  {play_monster_file, monsters},
                  {play_rules_file, {buffer_of(rules)}}},
      .reads_text = true};
}

}  // namespace ghould::fuzz
