#include "server/content/state_kinds.h"

#include "server/ai/states/game_state.h"
#include "server/ai/states/states.h"
#include "server/content/game_settings.h"
#include "server/content/registry.h"
#include "server/support/spelling.h"

namespace ghould {
namespace {

using StatePointer = std::shared_ptr<const State>;

Clip clip_named_in(const ValueReader& values, const ClipSet& clips, std::string_view key = "clip") {
  return clips.clips[*values.table().require(key).choice(key, clips.names)];
}

Pace read_pace(const StateSource& source) {
  const auto& [values, rules, clips, type] = source;
  return {rules.stride(values.speed("speed")), clip_named_in(values, clips),
          clip_named_in(values, clips, values.table().has("rest_clip") ? "rest_clip" : "clip")};
}

StatePointer read_patrol(const StateSource& source) {
  return make_state(PatrolSettings{read_pace(source), source.values.flag("in_order"),
                                   source.values.share("weight_after_visit", 1)});
}

StatePointer read_wander(const StateSource& source) {
  return make_state(WanderSettings{read_pace(source), source.values.metres_if_given("within"),
                                   source.values.ticks("pause", 0)});
}

StatePointer read_pursue(const StateSource& source) {
  PursueSettings settings{read_pace(source)};
  if (const auto tired = source.values.section("tired", {"slower_by", "clip"})) {
    const float speed = source.values.speed("speed");
    settings.tired = {source.rules.stride(speed - tired->number("slower_by", 0, speed)),
                      clip_named_in(*tired, source.clips)};
  }
  if (source.values.table().has("seconds")) {
    settings.done_after = source.values.ticks("seconds");
  }
  return make_state(settings);
}

StatePointer read_strike(const StateSource& source) {
  const auto& [values, rules, clips, type] = source;
  const Clip clip = clip_named_in(values, clips);
  return make_state(
      StrikeSettings{.clip = clip,
                     .damage = values.points("damage", 0),
                     .hit_after = rules.ticks(clip.seconds * values.share("hit_at")),
                     .duration = std::max(1U, rules.ticks(clip.seconds)),
                     .draw_stride = rules.stride(values.number("draw_speed", 0, 100, 0)),
                     .reach = values.metres_if_given("reach")});
}

StatePointer read_wait(const StateSource& source) {
  const Clip clip = clip_named_in(source.values, source.clips);
  return make_state(WaitSettings{clip, source.values.ticks("seconds", clip.seconds)});
}

StatePointer read_dash(const StateSource& source) {
  return make_state(DashSettings{read_pace(source), source.values.points("damage", 0)});
}

StatePointer read_shoot(const StateSource& source) {
  const auto& [values, rules, clips, type] = source;
  return make_state(
      ShootSettings{.aim_clip = clip_named_in(values, clips),
                    .fire_clip = clip_named_in(values, clips, "fire_clip"),
                    .aim_for = values.ticks("aim_for", 0),
                    .interval = std::max(1U, values.ticks("interval")),
                    .damage = values.points("damage", 0),
                    .projectile_stride = rules.stride(values.number("projectile_speed", 1, 1000)),
                    .range = values.metres("range"),
                    .noise = values.metres("noise", 0)});
}

StatePointer read_search(const StateSource& source) {
  return make_state(SearchSettings{read_pace(source), source.values.ticks("seconds"),
                                   source.values.metres("radius")});
}

StatePointer read_flee(const StateSource& source) {
  return make_state(FleeSettings{read_pace(source), source.values.ticks("seconds")});
}

StatePointer read_obey(const StateSource& source) {
  return make_state(ObeySettings{read_pace(source), source.values.metres("radius")});
}

struct StateKind {
  std::string name;
  std::vector<std::string_view> keys;
  StatePointer (*read)(const StateSource&);
};

const std::vector<StateKind>& state_kinds() {
  static const std::vector<StateKind> kinds{
      {"patrol", {"speed", "rest_clip", "in_order", "weight_after_visit"}, read_patrol},
      {"wander", {"speed", "rest_clip", "within", "pause"}, read_wander},
      {"pursue", {"speed", "tired", "seconds"}, read_pursue},
      {"strike", {"damage", "hit_at", "draw_speed", "reach"}, read_strike},
      {"wait", {"seconds"}, read_wait},
      {"dash", {"speed", "damage"}, read_dash},
      {"shoot",
       {"fire_clip", "aim_for", "interval", "damage", "projectile_speed", "range", "noise"},
       read_shoot},
      {"search", {"speed", "seconds", "radius"}, read_search},
      {"flee", {"speed", "rest_clip", "seconds"}, read_flee},
      {"obey", {"speed", "rest_clip", "radius"}, read_obey},
  };
  return kinds;
}

}  // namespace

std::vector<std::string> state_kind_names() {
  std::vector<std::string> names;
  for (const StateKind& kind : state_kinds()) {
    names.push_back(kind.name);
  }
  std::ranges::copy(keys_of(registry().state_kinds), std::back_inserter(names));
  return names;
}

StatePointer read_state(const StateSource& source) {
  const TomlTable& table = source.values.table();
  const std::vector<std::string> names = state_kind_names();
  const std::size_t index = *table.require("kind").choice("kind", names);
  std::vector<std::string_view> allowed{"kind",         "clip",         "next",     "dormant",
                                        "invulnerable", "holds_target", "available"};
  if (index >= state_kinds().size()) {
    const GameSettings settings(table);
    auto state = registry().state_kinds.at(names[index])(settings);
    settings.refuse_others(allowed);
    return adapt(std::move(state), clip_named_in(source.values, source.clips));
  }
  const StateKind& kind = state_kinds()[index];
  allowed.insert(allowed.end(), kind.keys.begin(), kind.keys.end());
  table.allow_only(allowed);
  return kind.read(source);
}

}  // namespace ghould
