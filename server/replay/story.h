#pragma once

#include <string>
#include <vector>

#include "server/world/event.h"

// What happened in a match, in terms that need neither its rules nor its code.
namespace ghould {

struct Happening {
  // Whether it is a turn in the game, and not how that looked or sounded.
  bool is_outcome() const { return kind != EventKind::animation && kind != EventKind::cue; }
  // Ids are left out, as they differ between two runs that let in different reinforcements.
  bool is_like(const Happening& other) const {
    return kind == other.kind && name == other.name && word == other.word && number == other.number;
  }

  EventKind kind = EventKind::spawn;
  EntityId subject = kNoEntity;
  std::string name;  // the subject's
  // The type, killer, state, clip, cue, patrol point, victim, radio call or cause of an alert, or
  // a result as a JSON object.
  std::string word;
  float number = 0;  // a clip's speed, the damage or the alert level
  std::string why;   // of a change of state
};

// Of a player or a monster.
struct Pose {
  bool operator==(const Pose&) const = default;

  EntityId id = kNoEntity;
  Vec3 position{};
  Yaw facing = 0;
};

}  // namespace ghould
