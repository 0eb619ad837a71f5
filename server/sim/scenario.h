#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "server/sim/stage.h"

namespace ghould {

// What a scripted player can be told to do.
namespace action {

struct Appear {
  Place place;
};
struct GoTo {
  Place goal;
  Gait gait = Gait::walk;
};
struct Kill {
  std::string name;
};
struct MakeNoise {
  float range = 0;
};
// Holds a button for one tick, aiming at someone, at a point, or as before.
struct Press {
  Button button = Button::use;
  std::optional<Vec3> at_point;
  std::string at_name;
};
struct Leave {};

}  // namespace action

struct ScriptStep {
  Tick tick = 0;
  std::variant<action::Appear, action::GoTo, action::Kill, action::MakeNoise, action::Press,
               action::Leave>
      action;
};

struct ScriptedPlayer {
  std::string name;
  bool invulnerable = false;
  bool roams = false;             // whenever the steps give them nowhere to go
  bool is_bot = false;            // the same, but they play the game
  std::vector<ScriptStep> steps;  // in order of time
};

// A match with scripted players.
struct Scenario {
  std::shared_ptr<const Stage> stage;
  std::uint64_t seed = 0;
  Tick ticks = 0;
  double pose_every = 0;  // seconds; 0 for no poses
  std::vector<ScriptedPlayer> players;
};

}  // namespace ghould
