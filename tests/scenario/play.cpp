#include "tests/scenario/play.h"

#include <fmt/core.h>

#include "server/content/scenario_file.h"
#include "server/sim/scenario_run.h"
#include "tests/support/temp_dir.h"

namespace ghould {
namespace {

std::string detail_of(const Match& match, const Event& event) {
  switch (event.kind) {
    case EventKind::state:
      return match.monster(event.subject).type->states[event.value].name;
    case EventKind::animation:
      return match.stage().catalog().clips[event.value].name;
    case EventKind::alert:
      return match.stage().catalog().cues[event.other];
    case EventKind::radio:
    case EventKind::cue:
      return match.stage().catalog().cues[event.value];
    case EventKind::arrive:
      return match.stage().sites(MarkerKind::patrol)[event.value].name;
    case EventKind::damage:
      return match.name_of(event.other);
    default:
      return {};
  }
}

std::string as_toml(Vec3 point) {
  return fmt::format("[{}, {}, {}]", point.x, point.y, point.z);
}

}  // namespace

Play::Play(const std::string& obj, const std::string& script, const DataFiles& data) {
  const TempDir folder;
  folder.write("level.obj", obj);
  const auto file = folder.write("scenario.toml", "level = 'level.obj'\n" + script);
  ScenarioRun run(read_scenario(TomlTable::read(file), data));
  const Match& match = run.match();
  tick_rate_ = match.stage().movement().tick_rate;
  std::vector<EntityState> states;
  for (;; run.step()) {
    for (const Event& event : run.events()) {
      lines_[{event.subject == kNoEntity ? "" : match.name_of(event.subject), event.kind}]
          .push_back({static_cast<double>(match.tick()) / tick_rate_, detail_of(match, event),
                      event.value, event.speed});
    }
    match.describe(states);
    for (const EntityState& state : states) {
      const bool flies = state.id >= World::kFirstProjectileId;
      poses_[flies ? "projectile" : match.name_of(state.id)][match.tick()] = state;
    }
    if (run.is_over()) {
      return;
    }
  }
}

std::vector<Play::Line> Play::lines(const std::string& name, EventKind kind) const {
  EXPECT_TRUE(name.empty() || has(name)) << "nobody is called " << name;
  const auto found = lines_.find({name, kind});
  return found == lines_.end() ? std::vector<Line>{} : found->second;
}

std::vector<std::string> Play::details(const std::string& name, EventKind kind) const {
  std::vector<std::string> found;
  for (const Line& line : lines(name, kind)) {
    found.push_back(line.detail);
  }
  return found;
}

std::vector<double> Play::times(const std::string& name, EventKind kind,
                                const std::string& detail) const {
  std::vector<double> found;
  for (const Line& line : lines(name, kind)) {
    if (detail.empty() || line.detail == detail) {
      found.push_back(line.t);
    }
  }
  return found;
}

double Play::entered(const std::string& name, const std::string& state) const {
  for (const double t : times(name, EventKind::state, state)) {
    if (t > 0) {
      return t;
    }
  }
  return -1;
}

std::vector<int> Play::alert_levels() const {
  std::vector<int> levels;
  for (const Line& line : alerts()) {
    levels.push_back(static_cast<int>(line.value));
  }
  return levels;
}

const EntityState& Play::pose(const std::string& name, double t) const {
  return poses_.at(name).at(static_cast<Tick>(std::lround(t * tick_rate_)));
}

double Play::speed(const std::string& name, double from, double to) const {
  const double tick = 1.0 / tick_rate_;
  double covered = 0;
  for (auto index = std::lround(from * tick_rate_); index < std::lround(to * tick_rate_); ++index) {
    const double t = static_cast<double>(index) * tick;
    covered += glm::length(plan(at(name, t + tick) - at(name, t)));
  }
  return covered / (to - from);
}

LevelBuilder yard() {
  return LevelBuilder().floor({-32, -32}, {32, 32});
}

LevelBuilder divided_yard(float gap) {
  return yard().box({-32, 0, 4.85}, {-gap / 2, 3, 5.15}).box({gap / 2, 0, 4.85}, {32, 3, 5.15});
}

std::string sheet(const std::string& name, float z, float height) {
  return fmt::format("o {0}\nv -32 0 {1}\nv 32 0 {1}\nv 32 {2} {1}\nv -32 {2} {1}\nf -4 -3 -2 -1\n",
                     name, z, height);
}

std::string lasting(double seconds, const std::string& more) {
  return fmt::format("seconds = {}\n{}\n", seconds, more);
}

std::string monster(const std::string& type, const std::string& name, Vec3 at,
                    const std::string& more) {
  return marker("monster", name, at, fmt::format("type = '{}'\n{}", type, more));
}

std::string patrol_point(const std::string& name, Vec3 at, const std::string& more) {
  return marker("patrol", name, at, more);
}

std::string marker(const std::string& kind, const std::string& name, Vec3 at,
                   const std::string& more) {
  return fmt::format("[[marker]]\nkind = '{}'\nname = '{}'\nat = {}\n{}\n", kind, name, as_toml(at),
                     more);
}

std::string spawn_point(Vec3 at) {
  return marker("player_spawn", "spawn", at);
}

std::string mortal(const std::string& name, Vec3 at, const std::string& steps) {
  return fmt::format("[[player]]\nname = '{}'\nsteps = [{}{}]\n", name, step(0, "place", at),
                     steps);
}

std::string player(const std::string& name, Vec3 at, const std::string& steps) {
  return mortal(name, at, steps) + "invulnerable = true\n";
}

std::string step(double t, const std::string& action, Vec3 point) {
  return fmt::format("{{ t = {}, {} = {} }},", t, action, as_toml(point));
}

std::string doing(double t, const std::string& action) {
  return fmt::format("{{ t = {}, {} }},", t, action);
}

DataFiles tuned(const std::string& type, const std::string& changes) {
  DataFiles data = bundled_data();
  TomlTable& file = data.monsters.at(type);
  file = TomlTable::parse(changes, "changes.toml").over(file);
  return data;
}

}  // namespace ghould
