#pragma once

#include <cmath>
#include <map>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "protocol/entity.h"
#include "server/content/data_files.h"
#include "server/world/event.h"
#include "tests/support/level_builder.h"

namespace ghould {

using testing::AllOf;
using testing::Contains;
using testing::DoubleNear;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// Runs a scenario to its end, and keeps all that happened for a test to ask about.
class Play {
 public:
  struct Line {
    double t = 0;
    std::string detail;  // the state, clip, cue, patrol point or victim
    std::uint32_t value = 0;
    float speed = 0;
  };

  // `script` is a scenario file without its `level`.
  Play(const LevelBuilder& level, const std::string& script, const DataFiles& data = bundled_data())
      : Play(level.obj(), script, data) {}
  Play(const std::string& obj, const std::string& script, const DataFiles& data = bundled_data());

  std::vector<Line> lines(const std::string& name, EventKind kind) const;
  std::vector<std::string> details(const std::string& name, EventKind kind) const;
  std::vector<double> times(const std::string& name, EventKind kind,
                            const std::string& detail = {}) const;

  std::vector<std::string> states(const std::string& name) const {
    return details(name, EventKind::state);
  }
  // When it first entered the state after its start; -1 if it never did.
  double entered(const std::string& name, const std::string& state) const;
  std::vector<double> hits(const std::string& name) const { return times(name, EventKind::damage); }

  std::vector<Line> alerts() const { return lines("", EventKind::alert); }
  std::vector<int> alert_levels() const;
  std::vector<double> calls(const std::string& name, const std::string& call) const {
    return times(name, EventKind::radio, call);
  }

  // The newest projectile goes by the name "projectile".
  bool has(const std::string& name) const { return poses_.contains(name); }
  bool has(const std::string& name, double t) const {
    return has(name) && poses_.at(name).contains(static_cast<Tick>(std::lround(t * tick_rate_)));
  }
  const EntityState& pose(const std::string& name, double t) const;
  Vec3 at(const std::string& name, double t) const { return pose(name, t).position; }
  float gap(const std::string& one, const std::string& other, double t) const {
    return glm::distance(at(one, t), at(other, t));
  }
  // The mean over the ground that it covered between two times.
  double speed(const std::string& name, double from, double to) const;

 private:
  int tick_rate_ = 0;
  std::map<std::pair<std::string, EventKind>, std::vector<Line>> lines_;
  std::map<std::string, std::map<Tick, EntityState>> poses_;
};

// A tick and a little more, and the time within which a monster must notice a change.
constexpr double kTick = 0.034;
constexpr double kNotice = 0.101;

inline auto soon_after(double t, double within = kNotice) {
  return testing::AllOf(testing::Ge(t - 0.001), testing::Le(t + within));
}

// A flat square of 64 m round the origin.
LevelBuilder yard();
// With a wall across it at z = 5, and a gap in the middle of that.
LevelBuilder divided_yard(float gap = 1.2F);
// To add to an OBJ file: a named sheet from one side of the yard to the other.
std::string sheet(const std::string& name, float z, float height = 3);

// Pieces of a script. `more` is further keys, as TOML.
std::string lasting(double seconds, const std::string& more = {});
std::string monster(const std::string& type, const std::string& name, Vec3 at,
                    const std::string& more = {});
std::string patrol_point(const std::string& name, Vec3 at, const std::string& more = {});
std::string marker(const std::string& kind, const std::string& name, Vec3 at,
                   const std::string& more = {});
std::string spawn_point(Vec3 at);
// They appear at `at`, and are invulnerable unless `mortal`.
std::string player(const std::string& name, Vec3 at, const std::string& steps = {});
std::string mortal(const std::string& name, Vec3 at, const std::string& steps = {});
// `action` is place, walk_to, sprint_to or crouch_to.
std::string step(double t, const std::string& action, Vec3 point);
// `action` is any keys of a step, as TOML.
std::string doing(double t, const std::string& action);

// The bundled data with `changes`, as TOML, laid over one type.
DataFiles tuned(const std::string& type, const std::string& changes);

}  // namespace ghould
