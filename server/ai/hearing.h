#pragma once

#include <vector>

#include "server/ai/state_runner.h"

namespace ghould {

// Carries each noise along walkable routes to the monsters that have ears.
class Hearing {
 public:
  Hearing(World& world, const Rules& rules, StateRunner& runner);

  // Uses up the world's noises. Those who hear one get a clue, except for staff: this returns the
  // places of the noises that any of them heard, for headquarters to act on.
  std::span<const Place> carry_noises();

 private:
  void carry(const Noise& noise);

  World& world_;
  const Rules& rules_;
  StateRunner& runner_;
  std::vector<Place> heard_by_staff_;
};

}  // namespace ghould
