#include "server/replay/narrator.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "server/replay/json_numbers.h"

namespace ghould {
namespace {

std::string reason_for_switch(const Match& match, const Monster& monster, EdgeCode code) {
  if (code == kNoEdge) {
    return "";
  }
  std::vector<std::string_view> clauses;
  for (const Clause& clause : monster.type->edge(code).clauses) {
    clauses.emplace_back(clause.words);
  }
  std::string why =
      clauses.empty() ? "that edge always holds" : fmt::format("{}", fmt::join(clauses, ", and "));
  if (const TargetChange& change = monster.last_target_change;
      change.player != kNoEntity && change.tick == match.tick()) {
    why +=
        ": " + words_for(change.cause, match.is_player(change.player) ? match.name_of(change.player)
                                                                      : std::string("its target"));
  } else if (monster.clue && monster.clue->since + match.rules().notice_interval >= match.tick()) {
    constexpr std::array kSources{"it heard a noise at", "it lost its target at",
                                  "it was hurt from", "headquarters sent it to check"};
    why += fmt::format(": {} {}", kSources[static_cast<std::size_t>(monster.clue->source)],
                       text_of(monster.clue->place.position));
  }
  return why;
}

std::string json_text_of(const std::vector<game::Field>& result) {
  auto json = nlohmann::ordered_json::object();
  for (const game::Field& field : result) {
    std::visit([&](const auto& value) { json[field.key] = value; }, field.value);
  }
  return json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

Happening happening_of(const Match& match, const Event& event) {
  const Catalog& catalog = match.catalog();
  const auto name_of = [&](EntityId id) { return id != kNoEntity ? match.name_of(id) : ""; };
  const auto with = [&](std::string word, float number = 0, std::string why = "") {
    return Happening{event.kind,      event.subject, name_of(event.subject),
                     std::move(word), number,        std::move(why)};
  };
  switch (event.kind) {
    case EventKind::spawn:
      return with(catalog.types[event.value].name);
    case EventKind::death:
      return with(name_of(event.other));
    case EventKind::leave:
      break;
    case EventKind::state: {
      const Monster& monster = match.monster(event.subject);
      return with(monster.type->states[event.value].name, 0,
                  reason_for_switch(match, monster, event.other));
    }
    case EventKind::animation:
      return with(catalog.clips[event.value].name, event.speed);
    case EventKind::cue:
    case EventKind::radio:
      return with(catalog.cues[event.value]);
    case EventKind::arrive:
      return with(match.stage().sites(MarkerKind::patrol)[event.value].name);
    case EventKind::alert:
      return with(catalog.cues[event.other], static_cast<float>(event.value));
    case EventKind::result:
      return with(json_text_of(match.mode_output().results[event.value]));
    case EventKind::damage:
      return with(name_of(event.other), static_cast<float>(event.value));
  }
  return with("");
}

}  // namespace

std::vector<Happening> happenings_of(const Match& match, std::span<const Event> events) {
  std::vector<Happening> happenings;
  happenings.reserve(events.size());
  for (const Event& event : events) {
    happenings.push_back(happening_of(match, event));
  }
  return happenings;
}

std::vector<Pose> poses_of(const Match& match) {
  std::vector<EntityState> states;
  match.describe(states);
  std::vector<Pose> poses;
  for (const EntityState& state : states) {
    if (match.catalog().types[state.type].role <= Role::bystander) {
      poses.push_back({state.id, state.position, state.facing});
    }
  }
  return poses;
}

std::string words_for(TargetChange::Cause cause, std::string_view player) {
  switch (cause) {
    case TargetChange::Cause::seen:
      return fmt::format("it saw {}", player);
    case TargetChange::Cause::in_circle:
      return fmt::format("{} came within its circle", player);
    case TargetChange::Cause::heard:
      return fmt::format("it heard {}", player);
    case TargetChange::Cause::hurt:
      return fmt::format("{} hurt it", player);
    case TargetChange::Cause::lost:
      return fmt::format("it lost {}", player);
    case TargetChange::Cause::out_of_reach:
      return fmt::format("it could not reach {}", player);
    case TargetChange::Cause::gone:
      break;
  }
  return fmt::format("{} died or left", player);
}

}  // namespace ghould
