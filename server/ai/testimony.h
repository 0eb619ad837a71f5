#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/ai/monster.h"

namespace ghould {

// What became of a monster's attempt to perceive one player.
enum class Glance : std::uint8_t {
  in_circle,
  seen,
  ignored,  // as out of reach
  no_eyes,  // and outside any circle
  too_far,
  outside_cone,
  blocked,
};

// What became of a noise, for one monster.
enum class Earshot : std::uint8_t {
  heard,
  no_ears,
  dormant,
  too_quiet,
  made_by_monster,
  too_far,          // even in a straight line
  too_far_round,    // by the way that sound takes
  left_to_another,  // of the staff, who has told headquarters
};

// The grounds of one monster's decisions, written down by the code that makes them. Only a match
// that is being explained has one, and nothing in a match reads it.
struct Testimony {
  struct Ray {
    Vec3 from{};
    Vec3 to{};
    std::optional<Obstacle> obstacle;
  };
  struct Look {
    Tick tick = 0;
    EntityId player = kNoEntity;
    Glance glance = Glance::seen;
    Vec3 offset{};
    float circle = 0;
    std::optional<Sight> sight;
    bool is_sharpened = false;   // by an alert
    std::optional<Vec2> facing;  // none if it looked every way
    std::vector<Ray> rays;       // head, chest and feet, as far as the first that got through
  };
  struct Sound {
    Tick tick = 0;
    Earshot earshot = Earshot::heard;
    EntityId maker = kNoEntity;
    Vec3 position{};
    float range = 0;     // of the noise
    float carries = 0;   // for these ears
    float quietest = 0;  // that they heed
    float straight = 0;
    std::optional<float> walking;
  };
  struct Turn {
    TargetChange change;
    std::optional<Look> look;  // its latest at them
    std::optional<Tick> lost_since;
  };
  // An edge that was tried.
  struct Rule {
    std::string to;
    std::string origin;
    std::vector<std::string> clauses;
    std::optional<std::size_t> unmet;  // the first clause that did not hold
  };
  struct Switch {
    Tick tick = 0;
    std::string from;
    Rule rule;
  };

  static constexpr std::size_t kMostSounds = 64;

  Tick last_thought = 0;
  std::map<EntityId, Look> looks;  // the latest at each player
  std::deque<Sound> sounds;        // the latest is last
  std::optional<Turn> taken;
  std::optional<Turn> forgotten;
  std::vector<Rule> untaken;  // the edges of its state, when it last thought
  std::optional<Switch> last_switch;
};

}  // namespace ghould
