#pragma once

#include <string>

#include "client_stub/brain/round.h"

// What the window says about a round of `escape`.
namespace ghould::sample {

// What the team is to do now, or is waiting for.
std::string objective_words(const brain::Round& round, Tick now, int tick_rate);

struct Verdict {
  std::string headline;
  std::string detail;
};
// For a round that is over.
Verdict verdict_on(const brain::Round& round);

// From 0 to 1, or nothing if nobody is helping them up.
std::optional<float> revival_progress(const brain::Round& round, EntityId fallen, Tick now,
                                      int tick_rate);

// Such as "12 m, upstairs".
std::string bearing_words(Vec3 offset);

}  // namespace ghould::sample
