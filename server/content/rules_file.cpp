#include "server/content/rules_file.h"

#include <algorithm>

#include "server/content/value_reader.h"

namespace ghould {
namespace {

void read_player(const ValueReader& file, Rules& rules) {
  const ValueReader player = file.required_section(
      "player", {"health", "walk_speed", "sprint_speed", "crouch_speed", "hurt_radius",
                 "standing_height", "crouching_height", "respawn_after", "sight_points"});
  const ValueReader points = player.required_section("sight_points", {"head", "chest", "feet"});
  rules.movement.walk_speed = player.speed("walk_speed");
  rules.movement.sprint_speed = player.speed("sprint_speed");
  rules.movement.crouch_speed = player.speed("crouch_speed");

  const auto loop = [&](const char* name) { return intern_clip(rules.catalog, {name, 1, true}); };
  rules.player = {
      .health = player.points("health", 1),
      .hurt_radius = player.number("hurt_radius", 0.01, 10),
      .standing_height = player.metres("standing_height"),
      .crouching_height = player.metres("crouching_height"),
      .sight_points = {points.share("head"), points.share("chest"), points.share("feet")},
      .respawn_after = player.ticks("respawn_after"),
      .idle_clip = loop("idle"),
      .gait_clips = {loop("walk"), loop("sprint"), loop("crouch")}};
  rules.catalog.types.push_back({"player", rules.player.hurt_radius, rules.player.health});
}

}  // namespace

Rules read_rules(const TomlTable& file, int tick_rate) {
  Rules rules{.movement = {.tick_rate = tick_rate}};
  file.allow_only({"player", "senses"});
  const ValueReader reader(file, rules);
  read_player(reader, rules);
  rules.dead_clip = intern_clip(rules.catalog, {"dead", 1, false});

  const ValueReader senses = reader.required_section("senses", {"notice_within", "height_limit"});
  rules.height_limit = senses.metres("height_limit");
  // Rounded down, so that the promise holds at every tick rate.
  const float ticks_to_notice =
      senses.number("notice_within", 0, 2) * static_cast<float>(tick_rate);
  rules.notice_interval = std::max(1U, static_cast<Tick>(ticks_to_notice));
  return rules;
}

ClipId intern_clip(Catalog& catalog, const Catalog::Clip& clip) {
  const auto id =
      static_cast<ClipId>(std::ranges::find(catalog.clips, clip) - catalog.clips.begin());
  if (id == catalog.clips.size()) {
    catalog.clips.push_back(clip);
  }
  return id;
}

}  // namespace ghould
