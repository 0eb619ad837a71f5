#pragma once

#include <cstdint>

#include "protocol/entity.h"

namespace ghould {

// Recordings store these numbers.
enum class EventKind : std::uint8_t {
  spawn,      // value: the TypeId. A player's respawn is one too
  death,      // other: the killer, if there is one
  leave,      // the entity is gone from the match
  state,      // value: the index of the state in the monster's type; other: the EdgeCode
  animation,  // value: the ClipId; only for monsters
  cue,        // value: the CueId of a one-off sound
  arrive,     // value: the index of the patrol point
  damage,     // other: the victim; value: the amount
  radio,      // value: the CueId that names the call
  alert,      // no subject; value: the new level; other: the CueId that names the cause
  result,     // no subject; value: the index among the mode's results
};
constexpr EventKind kLastEventKind = EventKind::result;

// Something that happened to, or was done by, `subject`.
struct Event {
  EventKind kind = EventKind::spawn;
  EntityId subject = kNoEntity;
  EntityId other = kNoEntity;
  std::uint32_t value = 0;
  float speed = 1;  // of an animation
};

}  // namespace ghould
