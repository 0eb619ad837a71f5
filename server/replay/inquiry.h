#pragma once

#include <map>
#include <optional>
#include <string>

#include "server/ai/testimony.h"
#include "server/replay/replay.h"

namespace ghould {

// Replays a match up to a moment, with one monster as a witness.
struct Inquiry {
  struct StateChange {
    Tick tick = 0;
    std::string to;
    std::string why;
  };

  // `monster` is a name, or "#" and an id. Throws Error if the recording ends before `seconds`, or
  // has not had just one such monster by then.
  Inquiry(Replay& source, std::string_view monster, double seconds);
  Inquiry(const Inquiry&) = delete;
  Inquiry& operator=(const Inquiry&) = delete;

  double seconds_of(Tick ticks) const {
    return static_cast<double>(ticks) / replay.opening().tick_rate;
  }
  // Safe to print.
  std::string name_of(EntityId entity) const;

  Replay& replay;
  EntityId id = kNoEntity;
  std::string type;
  Testimony testimony;
  StateChange state;
  std::optional<Tick> died;
  std::optional<Tick> left;
  std::map<EntityId, std::string> names;
};

}  // namespace ghould
