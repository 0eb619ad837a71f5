#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/replay/story.h"
#include "server/sim/command.h"

// What a recording holds after its level. recording.fbs says how it is stored.
namespace ghould {

// Raise it with any change that makes an old recording replay differently. A test holds a
// recording of each revision, and fails if this one's does not replay.
constexpr std::uint32_t kRulesRevision = 2;

// What a match started from.
struct Opening {
  std::uint32_t rules_revision = kRulesRevision;
  std::uint64_t seed = 0;
  int tick_rate = 0;
  std::vector<DataText> data;    // all of the stage's, the bundled files included
  std::vector<DataText> tuning;  // if the monsters had been tuned since
  double pose_every = 0;         // as in a scenario
};

// Commands with at most one Step among them, and what came of them.
struct Turn {
  Journal commands;
  std::uint32_t check = 0;  // Match::quick_hash()
  std::vector<Happening> happenings;
  std::vector<Pose> poses;  // now and then, of those who have moved
};

// Up to a second of a match.
struct Reel {
  std::vector<Turn> turns;
  std::uint64_t hash = 0;  // after the last turn
  bool is_last = false;
};

}  // namespace ghould
