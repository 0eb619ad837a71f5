#include "server/content/state_kinds.h"

#include "server/ai/conditions.h"
#include "server/ai/states/states.h"

namespace ghould {
namespace {

using StatePointer = std::shared_ptr<const State>;

Clip clip_named_in(const ValueReader& values, const ClipSet& clips) {
  return clips.clips[*values.table().require("clip").choice("clip", clips.names)];
}

Pace read_pace(const StateSource& source) {
  return {source.rules.stride(source.values.speed("speed")),
          clip_named_in(source.values, source.clips)};
}

StatePointer read_patrol(const StateSource& source) {
  return make_state(
      PatrolSettings{read_pace(source), source.values.share("weight_after_visit", 1)});
}

StatePointer read_wander(const StateSource& source) {
  return make_state(WanderSettings{read_pace(source)});
}

StatePointer read_pursue(const StateSource& source) {
  PursueSettings settings{read_pace(source)};
  if (const auto tired = source.values.section("tired", {"slower_by", "clip"})) {
    const float speed = source.values.speed("speed");
    settings.tired = {source.rules.stride(speed - tired->number("slower_by", 0, speed)),
                      clip_named_in(*tired, source.clips)};
  }
  return make_state(settings);
}

StatePointer read_strike(const StateSource& source) {
  const auto& [values, rules, clips] = source;
  const Clip clip = clip_named_in(values, clips);
  return make_state(
      StrikeSettings{.clip = clip,
                     .damage = values.points("damage", 0),
                     .hit_after = rules.ticks(clip.seconds * values.share("hit_at")),
                     .duration = std::max(1U, rules.ticks(clip.seconds)),
                     .draw_stride = rules.stride(values.number("draw_speed", 0, 100, 0))});
}

StatePointer read_wait(const StateSource& source) {
  const Clip clip = clip_named_in(source.values, source.clips);
  return make_state(WaitSettings{clip, source.values.ticks("seconds", clip.seconds)});
}

struct StateKind {
  std::string name;
  std::vector<std::string_view> keys;
  StatePointer (*read)(const StateSource&);
};

const std::vector<StateKind>& state_kinds() {
  static const std::vector<StateKind> kinds{
      {"patrol", {"speed", "weight_after_visit"}, read_patrol},
      {"wander", {"speed"}, read_wander},
      {"pursue", {"speed", "tired"}, read_pursue},
      {"strike", {"damage", "hit_at", "draw_speed"}, read_strike},
      {"wait", {"seconds"}, read_wait},
  };
  return kinds;
}

}  // namespace

StatePointer read_state(const StateSource& source) {
  const TomlTable& table = source.values.table();
  std::vector<std::string> names;
  for (const StateKind& kind : state_kinds()) {
    names.push_back(kind.name);
  }
  const StateKind& kind = state_kinds()[*table.require("kind").choice("kind", names)];
  std::vector<std::string_view> allowed{"kind", "clip", "next", "dormant", "invulnerable"};
  allowed.insert(allowed.end(), kind.keys.begin(), kind.keys.end());
  table.allow_only(allowed);
  return kind.read(source);
}

std::vector<std::shared_ptr<const Condition>> read_conditions(const ValueReader& edge) {
  const TomlTable& table = edge.table();
  table.allow_only({"done", "has_target", "target_in_reach"});
  std::vector<std::shared_ptr<const Condition>> conditions;
  if (const auto wanted = table.flag("done")) {
    conditions.push_back(std::make_shared<IsDone>(*wanted));
  }
  if (const auto wanted = table.flag("has_target")) {
    conditions.push_back(std::make_shared<HasTarget>(*wanted));
  }
  if (table.has("target_in_reach")) {
    conditions.push_back(std::make_shared<TargetInReach>(edge.metres("target_in_reach")));
  }
  return conditions;
}

}  // namespace ghould
