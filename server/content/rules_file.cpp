#include "server/content/rules_file.h"

#include <algorithm>

#include "protocol/error.h"
#include "server/content/game_settings.h"
#include "server/content/registry.h"
#include "server/content/value_reader.h"
#include "server/support/spelling.h"
#include "server/world/cue.h"

namespace ghould {
namespace {

void read_weapons(const ValueReader& player, Rules& rules) {
  const auto weapon = [](const ValueReader& table) {
    return Weapon{table.points("damage", 0), table.metres("range"), table.ticks("interval"),
                  table.metres("noise")};
  };
  const ValueReader strike =
      player.required_section("strike", {"damage", "range", "cone", "interval", "noise"});
  const ValueReader toss = player.required_section("toss", {"speed", "interval", "noise"});
  rules.player.gun =
      weapon(player.required_section("gun", {"damage", "range", "interval", "noise"}));
  rules.player.longest_rewind = rules.ticks(player.number("longest_rewind", 0, 1));
  rules.player.strike = weapon(strike);
  rules.player.strike_cone_cosine = strike.cone_cosine("cone");
  rules.player.toss = {.interval = toss.ticks("interval"), .noise = toss.metres("noise")};
  rules.player.toss_stride = rules.stride(toss.speed("speed"));
}

void read_player(const ValueReader& file, Rules& rules) {
  const ValueReader player = file.required_section(
      "player",
      {"health", "walk_speed", "sprint_speed", "crouch_speed", "hurt_radius", "standing_height",
       "crouching_height", "use_reach", "longest_rewind", "sight_points", "gun", "strike", "toss"});
  const ValueReader points = player.required_section("sight_points", {"head", "chest", "feet"});
  rules.movement.use_reach = player.number("use_reach", 0, 10);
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
      .idle_clip = loop("idle"),
      .gait_clips = {loop("walk"), loop("sprint"), loop("crouch")}};
  if (rules.player.crouching_height > rules.player.standing_height) {
    player.table().fail(player.table().uppermost({"crouching_height", "standing_height"}),
                        "'crouching_height' is above 'standing_height'");
  }
  read_weapons(player, rules);
}

void read_noise_and_security(const ValueReader& file, Rules& rules) {
  const ValueReader noise = file.required_section(
      "noise", {"sprint", "door", "alarm", "loudest_voice", "interval", "lost_in_shut_door"});
  rules.noise = {noise.metres("sprint"),  noise.metres("door"),
                 noise.metres("alarm"),   noise.metres("loudest_voice"),
                 noise.ticks("interval"), noise.metres("lost_in_shut_door")};

  const ValueReader security = file.required_section(
      "security", {"camera_range", "camera_cone", "sweep_period", "alarm_rings_for"});
  rules.security = {{security.metres("camera_range"), security.cone_cosine("camera_cone")},
                    std::max(1U, security.ticks("sweep_period")),
                    security.ticks("alarm_rings_for")};
}

void read_headquarters(const ValueReader& file, Rules& rules) {
  const ValueReader table = file.required_section(
      "headquarters",
      {"call_takes", "check_in_every", "missed_after", "errand_allowance", "errand_speed",
       "same_incident_within", "backup_after", "backup_within", "backup_size", "reinforcement_type",
       "team_size", "most_teams", "level_2_falls_after", "level_3_falls_after", "keenness_on_alert",
       "level_3_share_near", "level_4_share_near", "level_4_share_at_exits"});
  rules.headquarters = {
      .call_takes = table.ticks("call_takes"),
      .check_in_every = std::max(1U, table.ticks("check_in_every")),
      .missed_after = table.ticks("missed_after"),
      .errand_allowance = table.ticks("errand_allowance"),
      .errand_stride = rules.stride(table.number("errand_speed", 0.1, 100)),
      .same_incident_within = table.metres("same_incident_within"),
      .backup_after = table.ticks("backup_after"),
      .backup_within = table.metres("backup_within"),
      .backup_size = table.count("backup_size"),
      .team_size = table.count("team_size"),
      .most_teams = table.count("most_teams"),
      .level_2_falls_after = table.ticks("level_2_falls_after"),
      .level_3_falls_after = table.ticks("level_3_falls_after"),
      .keenness_on_alert = table.number("keenness_on_alert", 1, 10),
      .level_3_share_near = table.share("level_3_share_near"),
      .level_4_share_near = table.share("level_4_share_near"),
      .level_4_share_at_exits = table.share("level_4_share_at_exits"),
      .reinforcement_type =
          *table.table().require("reinforcement_type").text("reinforcement_type")};
  const HeadquartersRules& read = rules.headquarters;
  if (read.call_takes >= read.missed_after) {
    table.table().fail(
        table.table().uppermost({"call_takes", "missed_after"}),
        "'call_takes' must be less than 'missed_after', or every report would be missed");
  }
  if (read.level_4_share_near + read.level_4_share_at_exits > 1) {
    table.table().fail(table.table().uppermost({"level_4_share_near", "level_4_share_at_exits"}),
                       "the two shares of level 4 come to more than 1");
  }
}

// In the order of FixedType and Cue.
void start_catalog(Rules& rules) {
  Catalog& catalog = rules.catalog;
  const PlayerRules& player = rules.player;
  catalog.types = {
      {"player", player.hurt_radius, player.health, Role::player, player.standing_height},
      {"door", 0.5F, 1, Role::door},
      {"camera", 0.2F, 1, Role::camera},
      {"alarm", 0.2F, 1, Role::alarm},
      {"projectile", 0.1F, 1, Role::projectile},
      {"decoy", 0.1F, 1, Role::projectile}};
  for (const std::string& thing : registry().thing_types) {
    if (std::ranges::count(catalog.types, thing, &Catalog::Type::name) > 0) {
      throw Error("a type of thing cannot be called '{}'", thing);
    }
    catalog.types.push_back({thing, 0.3F, 1, Role::thing});
  }
  catalog.cues.assign(kCueNames.begin(), kCueNames.end());
  const auto once = [&](const char* name) { return intern_clip(catalog, {name, 0.3F, false}); };
  const auto loop = [&](const char* name) { return intern_clip(catalog, {name, 1, true}); };
  rules.dead_clip = intern_clip(catalog, {"dead", 1, false});
  rules.fixture_clips = {once("shut"),  once("open"),    loop("watch"), loop("track"),
                         loop("quiet"), loop("ringing"), loop("fly"),   loop("idle")};
}

// The settings of the others are checked too, so that a slip in them is found before they are used.
void read_mode(const TomlTable& file, Rules& rules) {
  const std::vector<std::string> names = keys_of(registry().modes);
  if (const std::string wanted = *file.require("mode").text("mode");
      !registry().modes.contains(wanted)) {
    file.fail("mode",
              fmt::format("this program has no mode '{}'; {}", wanted, suggest(wanted, names)));
  }
  const TomlTable tables = *file.require("modes").table("modes");
  tables.allow_only(std::vector<std::string_view>(names.begin(), names.end()));
  for (const auto& [name, read] : registry().modes) {
    const bool is_played = name == file.text("mode");
    if (is_played || tables.has(name)) {
      const GameSettings settings(
          tables.table(name).value_or(TomlTable::parse("", "rules.modes." + name)));
      game::ModeMaker maker = read(settings);
      settings.refuse_others();
      rules.make_mode = is_played ? std::move(maker) : rules.make_mode;
    }
  }
}

}  // namespace

Rules read_rules(const TomlTable& file, int tick_rate) {
  Rules rules{.movement = {.tick_rate = tick_rate}};
  file.allow_only(
      {"player", "senses", "noise", "interest", "security", "headquarters", "mode", "modes"});
  const ValueReader reader(file, rules);
  read_player(reader, rules);
  read_noise_and_security(reader, rules);
  read_headquarters(reader, rules);
  start_catalog(rules);
  read_mode(file, rules);

  const ValueReader interest = reader.required_section("interest", {"view", "footsteps", "cry"});
  rules.interest = {interest.metres("view"), interest.metres("footsteps"), interest.metres("cry")};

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
