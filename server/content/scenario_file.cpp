#include "server/content/scenario_file.h"

#include <algorithm>
#include <limits>
#include <map>

#include <fmt/format.h>

#include "server/content/load_stage.h"
#include "server/level/installation.h"
#include "server/support/spelling.h"

namespace ghould {
namespace {

constexpr double kLongestScenario = 7 * 86'400;
constexpr std::int64_t kMostPlayers = 4096;
constexpr std::size_t kMostSteps = 1'000'000;
constexpr auto kStepKeys =
    std::to_array<std::string_view>({"t", "place", "walk_to", "sprint_to", "crouch_to", "noise",
                                     "use", "shoot", "strike", "toss", "kill", "leave"});

Tick tick_at(const Stage& stage, double seconds) {
  return static_cast<Tick>(std::llround(seconds * stage.movement().tick_rate));
}

// How many monsters and players bear each name.
using NameCounts = std::map<std::string, int>;

std::string read_victim(const TomlTable& step, std::string_view key, const NameCounts& cast) {
  std::string name = *step.text(key);
  // Reinforcements get their names as they enter.
  if (name.starts_with("reinforcement_")) {
    return name;
  }
  const auto found = cast.find(name);
  if (found == cast.end()) {
    step.fail(key, fmt::format("nobody is called '{}'; {}", name, suggest(name, keys_of(cast))));
  }
  if (found->second > 1) {
    step.fail(key, fmt::format("{} of the cast are called '{}'", found->second, name));
  }
  return name;
}

std::optional<action::Press> read_press(const TomlTable& step, const NameCounts& cast) {
  std::vector<action::Press> presses;
  if (step.flag("use").value_or(false)) {
    presses.push_back({Button::use});
  }
  for (const auto& [key, button] :
       {std::pair{"shoot", Button::shoot}, {"strike", Button::strike}, {"toss", Button::toss}}) {
    if (step.is_text(key)) {
      presses.push_back({button, {}, read_victim(step, key, cast)});
    } else if (const auto point = step.point(key)) {
      presses.push_back({button, *point});
    }
  }
  if (presses.size() > 1) {
    step.fail("t", "a step can hold only one of use, shoot, strike and toss");
  }
  return presses.empty() ? std::nullopt : std::optional(presses.front());
}

// A step that holds several actions does them in the order of kStepKeys.
void read_step(const TomlTable& step, const Stage& stage, const NameCounts& cast,
               std::vector<ScriptStep>& steps) {
  step.allow_only(kStepKeys);
  const Tick tick = tick_at(stage, *step.require("t").number("t", 0, kLongestScenario));
  if (step.keys().size() == 1) {
    step.fail("t", fmt::format("this step does nothing; add one of {}",
                               fmt::join(std::span(kStepKeys).subspan(1), ", ")));
  }
  const auto floor = [&](std::string_view key) {
    return floor_at(stage.nav(), *step.point(key), step.where(key));
  };
  if (step.has("place")) {
    steps.push_back({tick, action::Appear{floor("place")}});
  }
  int goals = 0;
  for (const auto& [key, gait] : {std::pair{"walk_to", Gait::walk},
                                  {"sprint_to", Gait::sprint},
                                  {"crouch_to", Gait::crouch}}) {
    if (step.has(key)) {
      steps.push_back({tick, action::GoTo{floor(key), gait}});
      ++goals;
    }
  }
  if (goals > 1) {
    step.fail("t", "a step can hold only one of walk_to, sprint_to and crouch_to");
  }
  if (const auto range = step.number("noise", 0, 1000)) {
    steps.push_back({tick, action::MakeNoise{static_cast<float>(*range)}});
  }
  if (const auto press = read_press(step, cast)) {
    steps.push_back({tick, *press});
  }
  if (step.has("kill")) {
    steps.push_back({tick, action::Kill{read_victim(step, "kill", cast)}});
  }
  if (step.flag("leave").value_or(false)) {
    steps.push_back({tick, action::Leave{}});
  }
}

std::vector<ScriptedPlayer> read_players(const TomlTable& file, const Stage& stage) {
  NameCounts cast;
  for (const Site& monster : stage.sites(MarkerKind::monster)) {
    ++cast[monster.name];
  }
  // Every name first, because a step may kill a player who comes later in the file.
  std::vector<ScriptedPlayer> players;
  std::vector<std::pair<TomlTable, std::size_t>> groups;
  for (const TomlTable& table : file.tables("player")) {
    table.allow_only({"name", "count", "invulnerable", "roam", "bot", "steps"});
    const bool roams = table.flag("roam").value_or(false);
    const bool is_bot = table.flag("bot").value_or(false);
    if (roams && is_bot) {
      table.fail("bot", "a player can have only one of roam and bot");
    }
    const auto count =
        static_cast<std::uint32_t>(table.integer("count", 0, kMostPlayers).value_or(1));
    if (players.size() + count > kMostPlayers) {
      table.fail("count", fmt::format("a scenario can have at most {} players", kMostPlayers));
    }
    groups.emplace_back(table, count);
    const auto name = table.text("name");
    for (std::uint32_t index = 0; index < count; ++index) {
      players.push_back(
          {name ? numbered_name(*name, index, count) : fmt::format("player_{}", players.size() + 1),
           table.flag("invulnerable").value_or(false), roams, is_bot});
      if (++cast[players.back().name] > 1) {
        table.fail("name", fmt::format("the name '{}' is taken", players.back().name));
      }
    }
  }

  auto player = players.begin();
  std::size_t step_total = 0;
  for (const auto& [table, count] : groups) {
    std::vector<ScriptStep> steps;
    for (const TomlTable& step : table.tables("steps")) {
      read_step(step, stage, cast, steps);
    }
    if ((step_total += steps.size() * count) > kMostSteps) {
      table.fail("steps",
                 fmt::format("all players together can have at most {} steps", kMostSteps));
    }
    std::ranges::stable_sort(steps, {}, &ScriptStep::tick);
    for (std::size_t copy = 0; copy < count; ++copy) {
      (player++)->steps = steps;
    }
  }
  return players;
}

}  // namespace

Scenario read_scenario(const TomlTable& file, const DataFiles& data) {
  file.allow_only({"level", "seed", "seconds", "pose_every", "tick_rate", "marker", "player",
                   "rules", "monsters", "monster_folder"});
  Scenario scenario;
  scenario.seed = file.integer("seed", 0, std::numeric_limits<std::int64_t>::max()).value_or(0);
  scenario.pose_every = file.number("pose_every", 0.001, kLongestScenario).value_or(0);
  const double seconds = *file.require("seconds").number("seconds", 0, kLongestScenario);
  const auto tick_rate =
      file.integer("tick_rate", kMinTickRate, kMaxTickRate).value_or(kDefaultTickRate);
  const std::vector<Marker> markers = read_markers(file);

  Level level = load_level(level_named_in(file, "level", *file.require("level").text("level")));
  add_markers(level, markers);
  if (const auto folder = file.path("monster_folder")) {
    // Under the level's overrides, which come last, and over its own monster files.
    const std::vector<DataText> files = read_monster_folder(*folder);
    level.data.insert(std::ranges::find(level.data, DataText::Kind::overrides, &DataText::kind),
                      files.begin(), files.end());
  }
  scenario.stage = load_stage(std::move(level), static_cast<int>(tick_rate), data, &file);
  scenario.ticks = tick_at(*scenario.stage, seconds);
  scenario.players = read_players(file, *scenario.stage);
  return scenario;
}

Scenario with_settings(Scenario scenario, const TomlTable& file,
                       std::span<const TomlTable> settings) {
  if (settings.empty()) {
    return scenario;
  }
  TomlTable overrides = file;
  for (const TomlTable& setting : settings) {
    overrides = setting.over(overrides);
  }
  scenario.stage = load_stage(scenario.stage->level(), scenario.stage->movement().tick_rate,
                              bundled_data(), &overrides);
  scenario.players = read_players(file, *scenario.stage);
  return scenario;
}

}  // namespace ghould
