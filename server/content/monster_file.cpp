#include "server/content/monster_file.h"

#include <algorithm>

#include <fmt/core.h>

#include "server/content/rules_file.h"
#include "server/content/state_kinds.h"
#include "server/support/spelling.h"

namespace ghould {
namespace {

TomlTable with_ancestors(const std::string& name, const DataFiles& data) {
  std::vector<std::string> names;
  for (const auto& [known, file] : data.monsters) {
    names.push_back(known);
  }
  std::vector<std::string> lineage{name};
  TomlTable merged = data.monsters.at(name);
  while (const auto parent = data.monsters.at(lineage.back()).choice("extends", names)) {
    if (std::ranges::find(lineage, names[*parent]) != lineage.end()) {
      data.monsters.at(lineage.back())
          .fail("extends", fmt::format("'{}' ends up extending itself", names[*parent]));
    }
    lineage.push_back(names[*parent]);
    merged = merged.over(data.monsters.at(lineage.back()));
  }
  return merged;
}

CueId intern_cue(Catalog& catalog, const std::string& cue) {
  const auto id = static_cast<CueId>(std::ranges::find(catalog.cues, cue) - catalog.cues.begin());
  if (id == catalog.cues.size()) {
    catalog.cues.push_back(cue);
  }
  return id;
}

Clip read_clip(const std::string& name, const ValueReader& clips, Catalog& catalog) {
  constexpr float kShortest = 0.01F;
  constexpr float kLongest = 3600;
  const ValueReader clip = clips.required_section(
      name, {"length", "loop", "speed", "min_duration", "max_duration", "cue"});
  const float length = clip.number("length", kShortest, kLongest);
  const float shortest = clip.number("min_duration", kShortest, kLongest, kShortest);
  const float longest = clip.number("max_duration", kShortest, kLongest, kLongest);
  if (shortest > longest) {
    clip.table().fail("min_duration", "'min_duration' is above 'max_duration'");
  }
  const float seconds = std::clamp(length / clip.speed("speed", 1), shortest, longest);
  const auto cue = clip.table().text("cue");
  return {.id = intern_clip(catalog, {name, length, clip.table().flag("loop").value_or(false)}),
          .speed = length / seconds,
          .seconds = seconds,
          .cue = cue ? std::optional(intern_cue(catalog, *cue)) : std::nullopt};
}

void read_senses(const ValueReader& file, MonsterType& type) {
  if (const auto sight = file.section("sight", {"range", "cone"})) {
    type.sight = {sight->metres("range"),
                  direction_from_degrees(sight->number("cone", 0, 360) / 2).y};
  }
  if (const auto circle = file.section("circle", {"radius"})) {
    type.circle_radius = circle->metres("radius");
  }
  if (const auto persistence = file.section(
          "persistence", {"relentless_for", "forget_after", "ignore_unreachable_for"})) {
    type.persistence = {persistence->ticks("relentless_for", 0),
                        persistence->ticks("forget_after", 0),
                        persistence->ticks("ignore_unreachable_for", 0)};
  }
  if (const auto touch = file.section("touch", {"damage", "interval", "reach"})) {
    type.touch = {touch->points("damage", 0), touch->ticks("interval"), touch->metres("reach")};
  }
}

std::vector<Edge> read_edges(const TomlTable& state, const std::vector<std::string>& state_names,
                             const Rules& rules) {
  std::vector<Edge> edges;
  const auto next = state.table("next");
  for (const std::string& name : next ? next->keys() : std::vector<std::string>{}) {
    const auto found = std::ranges::find(state_names, name);
    if (found == state_names.end()) {
      next->fail(name, fmt::format("there is no state '{}'; {}", name, suggest(name, state_names)));
    }
    edges.push_back({read_conditions({*next->table(name), rules}),
                     static_cast<StateId>(found - state_names.begin())});
  }
  return edges;
}

void read_states(const TomlTable& file, Rules& rules, MonsterType& type) {
  ClipSet clips;
  const ValueReader clip_tables(*file.require("clips").table("clips"), rules);
  clips.names = clip_tables.table().keys();
  for (const std::string& name : clips.names) {
    clips.clips.push_back(read_clip(name, clip_tables, rules.catalog));
  }

  const TomlTable states = *file.require("states").table("states");
  const std::vector<std::string> names = states.keys();
  type.first_state =
      static_cast<StateId>(*file.require("first_state").choice("first_state", names));
  for (const std::string& name : names) {
    const TomlTable state = *states.table(name);
    type.states.push_back({.name = name,
                           .state = read_state({{state, rules}, rules, clips}),
                           .edges = read_edges(state, names, rules),
                           .dormant = state.flag("dormant").value_or(false),
                           .invulnerable = state.flag("invulnerable").value_or(false)});
  }
}

}  // namespace

void add_monster_type(const std::string& name, const DataFiles& data, float default_radius,
                      Rules& rules) {
  const ValueReader file(with_ancestors(name, data), rules);
  file.table().allow_only({"extends", "health", "radius", "eye_height", "first_state", "sight",
                           "circle", "persistence", "touch", "clips", "states"});
  constexpr float kSmallestRadius = 0.01F;
  MonsterType type{.name = name,
                   .id = static_cast<TypeId>(rules.catalog.types.size()),
                   .health = file.points("health", 1),
                   .radius = file.number("radius", kSmallestRadius, 10,
                                         std::max(default_radius, kSmallestRadius)),
                   .eye_height = file.metres("eye_height")};
  read_senses(file, type);
  read_states(file.table(), rules, type);
  rules.catalog.types.push_back({name, type.radius, type.health});
  rules.monsters.push_back(std::move(type));
}

}  // namespace ghould
