#include "server/page/page_notes.h"

#include <fmt/format.h>

namespace ghould {

std::vector<std::string> page_notes(const Chronicle& chronicle, const SightWalls& walls) {
  const Replay& replay = chronicle.replay();
  const auto seconds = [&](Tick ticks) { return 1.0 * ticks / replay.opening().tick_rate; };
  std::vector<std::string> notes;
  if (chronicle.told_from) {
    notes.push_back(fmt::format(
        "From {:.2f} s this release cannot run the match again, so the page shows the story that "
        "was recorded: no cones, routes, targets, health, cameras, things, projectiles or "
        "doors' states.",
        seconds(*chronicle.told_from)));
  }
  if (!replay.is_whole()) {
    notes.emplace_back("The recording stops before its match had ended.");
  }

  const std::vector<std::pair<const Channel&, const char*>> channels{
      {chronicle.players, "players"},
      {chronicle.monsters, "monsters"},
      {chronicle.projectiles, "projectiles"},
      {chronicle.senses, "cones and targets"},
      {chronicle.routes, "routes"},
      {chronicle.health, "health"},
      {chronicle.states, "states"},
      {chronicle.deaths, "deaths"},
      {chronicle.doors, "doors"},
      {chronicle.alert, "the alert level"}};
  std::vector<std::string> thinned;
  std::vector<std::string> cut;
  for (const auto& [channel, name] : channels) {
    if (channel.is_thinned()) {
      thinned.push_back(fmt::format("{} every {:.1f} s", name, seconds(channel.stride())));
    }
    if (channel.has_left_some_out()) {
      cut.emplace_back(name);
    }
  }
  if (!thinned.empty()) {
    notes.push_back(fmt::format("This match is large, so it is sampled more sparsely: {}.",
                                fmt::join(thinned, ", ")));
  }
  if (!cut.empty()) {
    notes.push_back(fmt::format("Only the first {} are shown of: {}.", Channel::kMostTracks,
                                fmt::join(cut, ", ")));
  }
  const auto note_sparse = [&](const EventList& list, const char* name) {
    if (list.one_in() > 1) {
      notes.push_back(fmt::format("One in {} {} is listed.", list.one_in(), name));
    }
  };
  note_sparse(chronicle.state_changes, "changes of state");
  note_sparse(chronicle.hits_and_calls, "hits and radio calls");
  note_sparse(chronicle.incidents, "deaths, spawns and alerts");
  if (chronicle.has_left_out_senses) {
    notes.push_back(fmt::format(
        "At most {} have cones, routes and targets: the first cameras, and the monsters nearest "
        "to the first player.",
        net::Insight::kMostThoughts));
  }
  if (walls.has_left_some_out) {
    notes.push_back(
        fmt::format("Only the level's {} largest faces cut cones short.", SightWalls::kMost));
  }
  return notes;
}

PageCaption::Mark what_if_mark(const Replay& replay, const PageCaption& caption) {
  if (caption.first_difference) {
    return *caption.first_difference;
  }
  if (const auto& divergence = replay.divergence()) {
    return {divergence->tick, "The outcome is the same, though the match differs in detail."};
  }
  return {0, "The changes make no difference."};
}

}  // namespace ghould
