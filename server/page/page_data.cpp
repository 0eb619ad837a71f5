// The other end of this is web/match.js.

#include <array>
#include <filesystem>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "protocol/nav/storey_map.h"
#include "server/page/floor_plan.h"
#include "server/page/page_notes.h"
#include "server/page/shell_word.h"

namespace ghould {
namespace {

using Json = nlohmann::json;
using Numbers = Channel::Values;

Vec3 position_in(const Numbers& pose) {
  return Vec3(pose[0], pose[1], pose[2]) / kPageUnitsInAMetre;
}

// Wherever a player went or a monster started.
std::set<IslandId> islands_visited(const Chronicle& chronicle, const NavMesh& nav) {
  std::set<IslandId> islands;
  const auto visit = [&](const Channel::Key& key) {
    if (const auto place =
            key.values.empty() ? std::nullopt : nav.locate(position_in(key.values))) {
      islands.insert(nav.island_of(*place));
    }
  };
  for (const auto& [id, track] : chronicle.players.tracks()) {
    std::ranges::for_each(track, visit);
  }
  for (const auto& [id, track] : chronicle.monsters.tracks()) {
    if (chronicle.actors.at(id).role <= Role::bystander) {
      visit(track.front());
    }
  }
  return islands.empty() ? std::set{nav.largest_island()} : islands;
}

// Each key is its ticks since the last, its length, and how each value differs from the last
// key's. With a `map` the values are poses, and each gets its storey.
Json channel_json(const Channel& channel, Tick last_tick, const StoreyMap* map = nullptr) {
  Json tracks = Json::object();
  for (const auto& [id, track] : channel.tracks()) {
    Numbers numbers;
    Channel::Key last;
    for (Channel::Key key : track) {
      key.tick = std::min(key.tick, last_tick);
      if (map != nullptr && !key.values.empty()) {
        key.values.push_back(static_cast<int>(map->storey_at(position_in(key.values))));
      }
      numbers.push_back(static_cast<int>(key.tick - last.tick));
      numbers.push_back(static_cast<int>(key.values.size()));
      last.values.resize(key.values.size());
      std::ranges::transform(key.values, last.values, std::back_inserter(numbers), std::minus());
      last = std::move(key);
    }
    tracks[std::to_string(id)] = numbers;
  }
  return {{"stride", channel.stride()}, {"tracks", std::move(tracks)}};
}

Json actors_json(Chronicle& chronicle) {
  constexpr std::array kRoles{"player", "monster", "bystander",  "door",
                              "camera", "alarm",   "projectile", "thing"};
  static_assert(kRoles.size() == static_cast<std::size_t>(Role::thing) + 1);
  std::map<std::string_view, int> namesakes;
  for (const auto& [id, actor] : chronicle.actors) {
    namesakes[actor.name] += actor.is_monster() ? 1 : 0;
  }
  Json actors = Json::array();
  for (const auto& [id, actor] : chronicle.actors) {
    if (!chronicle.poses_for(actor.role).tracks().contains(id)) {
      continue;
    }
    // `ghould explain` also takes a monster's id.
    const bool name_will_do = namesakes[actor.name] == 1 && net::is_player_name(actor.name) &&
                              !actor.name.starts_with('-') && !actor.name.starts_with('#');
    const std::string argument = shell_word(name_will_do ? actor.name : fmt::format("#{}", id));
    actors.push_back(
        {id, chronicle.phrases.number_of(actor.name), chronicle.phrases.number_of(actor.type),
         kRoles.at(static_cast<std::size_t>(actor.role)), page_units(actor.radius),
         page_units(actor.eye_height), actor.max_health, actor.is_monster() ? argument : ""});
  }
  return actors;
}

Json events_json(Chronicle& chronicle) {
  constexpr std::array kKinds{"spawn",  "death",  "leave", "state", "animation", "cue",
                              "arrive", "damage", "radio", "alert", "result"};
  static_assert(kKinds.size() == static_cast<std::size_t>(EventKind::result) + 1);
  std::vector<EventList::Entry> entries;
  for (const EventList* list :
       {&chronicle.state_changes, &chronicle.hits_and_calls, &chronicle.incidents}) {
    entries.insert(entries.end(), list->entries().begin(), list->entries().end());
  }
  std::ranges::stable_sort(entries, {}, &EventList::Entry::tick);
  PhraseBook& phrases = chronicle.phrases;
  Json events = Json::array();
  for (const EventList::Entry& entry : entries) {
    const auto& [kind, subject, name, word, number, why] = entry.happening;
    events.push_back({entry.tick, kKinds.at(static_cast<std::size_t>(kind)), subject,
                      phrases.number_of(name), phrases.number_of(word), std::lround(number),
                      phrases.number_of(why)});
  }
  return events;
}

std::string shell_words(std::span<const std::string> arguments) {
  std::string words;
  for (const std::string& argument : arguments) {
    words += fmt::format(" {}", shell_word(argument));
  }
  return words;
}

std::string without_angle_brackets(std::string_view json) {
  std::string safe;
  for (const char letter : json) {
    safe += letter == '<' ? "\\u003c" : std::string_view(&letter, 1);
  }
  return safe;
}

}  // namespace

std::string page_data(Chronicle& chronicle, const PageCaption& caption) {
  const Replay& replay = chronicle.replay();
  const NavMesh& nav = *replay.level().nav;
  const StoreyMap map(nav, islands_visited(chronicle, nav));
  const SightWalls walls(replay.level().geometry);
  const Tick end = replay.tick();
  const std::string path =
      fmt::format("{}{}", caption.recording.starts_with('-') ? "./" : "", caption.recording);
  Json data{{"level", net::plain_text(replay.level().name)},
            {"file", net::plain_text(std::filesystem::path(path).filename().string())},
            {"explain",
             fmt::format("ghould explain {}{}", shell_word(path), shell_words(caption.what_if))},
            {"tickRate", replay.opening().tick_rate},
            {"lastTick", end},
            {"unitsInAMetre", kPageUnitsInAMetre},
            {"notes", page_notes(chronicle, walls)},
            {"walls", walls.faces}};
  data["storeys"] = storeys_json(map, nav);
  data["doors"] = doors_json(map, nav);
  data["actors"] = actors_json(chronicle);
  data["events"] = events_json(chronicle);
  data["phrases"] = chronicle.phrases.phrases();
  Json& channels = data["channels"];
  channels["players"] = channel_json(chronicle.players, end, &map);
  channels["monsters"] = channel_json(chronicle.monsters, end, &map);
  channels["projectiles"] = channel_json(chronicle.projectiles, end, &map);
  channels["senses"] = channel_json(chronicle.senses, end);
  channels["routes"] = channel_json(chronicle.routes, end);
  channels["health"] = channel_json(chronicle.health, end);
  channels["states"] = channel_json(chronicle.states, end);
  channels["deaths"] = channel_json(chronicle.deaths, end);
  channels["doors"] = channel_json(chronicle.doors, end);
  channels["alert"] = channel_json(chronicle.alert, end);
  if (chronicle.told_from) {
    data["toldFrom"] = *chronicle.told_from;
  }
  if (!caption.what_if.empty()) {
    const auto [tick, words] = what_if_mark(replay, caption);
    data["whatIf"] = {{"changes", shell_words(caption.what_if)}, {"words", words}};
    if (caption.first_difference || replay.divergence()) {
      data["whatIf"]["tick"] = tick;
    }
  }
  return without_angle_brackets(data.dump(-1, ' ', true, Json::error_handler_t::replace));
}

}  // namespace ghould
