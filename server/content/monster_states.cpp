#include "server/content/monster_states.h"

#include <algorithm>

#include <fmt/core.h>

#include "server/content/edge_conditions.h"
#include "server/content/rules_file.h"
#include "server/content/state_kinds.h"
#include "server/support/spelling.h"

namespace ghould {
namespace {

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
    clip.table().fail(clip.table().uppermost({"min_duration", "max_duration"}),
                      "'min_duration' is above 'max_duration'");
  }
  const float seconds = std::clamp(length / clip.speed("speed", 1), shortest, longest);
  const auto cue = clip.table().text("cue");
  return {.id = intern_clip(catalog, {name, length, clip.flag("loop")}),
          .speed = length / seconds,
          .seconds = seconds,
          .loops = clip.flag("loop"),
          .cue = cue ? std::optional(intern_cue(catalog, *cue)) : std::nullopt};
}

// Without those that the file has switched off.
std::vector<std::string> live_keys(const TomlTable& table) {
  constexpr std::size_t kMostKeys = 256;
  std::vector<std::string> keys = table.keys();
  if (keys.size() > kMostKeys) {
    table.fail(keys[kMostKeys],
               fmt::format("a type can have at most {} states and as many clips", kMostKeys));
  }
  std::erase_if(keys, [&](const std::string& key) { return table.is_switched_off(key); });
  return keys;
}

std::vector<Edge> read_edges(const TomlTable& state, const std::vector<std::string>& state_names,
                             const Rules& rules, const MonsterType& type) {
  std::vector<Edge> edges;
  const auto next = state.table("next");
  for (const std::string& name : next ? live_keys(*next) : std::vector<std::string>{}) {
    const auto found = std::ranges::find(state_names, name);
    if (found == state_names.end()) {
      next->fail(name, fmt::format("there is no state '{}'; {}", name, suggest(name, state_names)));
    }
    edges.push_back({read_conditions({*next->table(name), rules}, type),
                     static_cast<StateId>(found - state_names.begin()), next->where(name)});
  }
  return edges;
}

void refuse_unreachable_states(const TomlTable& states, const MonsterType& type) {
  std::vector<StateId> reached{type.first_state};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const Edge& edge : type.states[reached[next]].edges) {
      if (std::ranges::count(reached, edge.to) == 0) {
        reached.push_back(edge.to);
      }
      if (edge.clauses.empty()) {
        break;  // it always holds, so those after it are never tried
      }
    }
  }
  for (StateId id = 0; const StateNode& node : type.states) {
    if (std::ranges::count(reached, id++) == 0) {
      states.fail(
          node.name,
          fmt::format(
              "no edge leads from '{0}' to the state '{1}' of '{2}'; add a `next.{1}`, or take "
              "it out with `states.{1} = false`",
              type.states[type.first_state].name, node.name, type.name));
    }
  }
}

}  // namespace

void read_state_graph(const TomlTable& file, Rules& rules, MonsterType& type) {
  ClipSet clips;
  const ValueReader clip_tables(*file.require("clips").table("clips"), rules);
  clips.names = live_keys(clip_tables.table());
  for (const std::string& name : clips.names) {
    clips.clips.push_back(read_clip(name, clip_tables, rules.catalog));
  }

  const TomlTable states = *file.require("states").table("states");
  const std::vector<std::string> names = live_keys(states);
  type.first_state =
      static_cast<StateId>(*file.require("first_state").choice("first_state", names));
  for (const std::string& name : names) {
    const ValueReader state(*states.table(name), rules);
    type.states.push_back({.name = name,
                           .state = read_state({state, rules, clips, type}),
                           .edges = read_edges(state.table(), names, rules, type),
                           .dormant = state.flag("dormant"),
                           .invulnerable = state.flag("invulnerable"),
                           .holds_target = state.flag("holds_target"),
                           .available = state.flag("available")});
  }
  refuse_unreachable_states(states, type);
}

}  // namespace ghould
