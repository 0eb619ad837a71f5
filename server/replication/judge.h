#pragma once

#include "server/replication/lookout.h"

namespace ghould {

// Decides, for one player on one tick, how long they may know of each entity. A player has one tick
// in every few as their turn, so that what the Lookout works out serves for all that is judged.
//
// Each verdict is a tick until which the entity is known, or 0 if it is not. `before` is the last.
class Judge {
 public:
  // With `is_afresh` nothing waits for its turn.
  Judge(const Match& match, const Player& player, bool is_afresh, Sightlines& scratch);

  bool is_turn() const { return is_turn_; }
  Tick known_until(const Scene::Item& item, Tick before, Cover& cover);
  // A sound gives its maker away to those who hear it, and a blow to its victim.
  Tick known_until(const Scene::Item& subject, Tick before, const Event& event) const;

 private:
  bool is_perceived(const Scene::Item& item, float distance_squared, Cover& cover);

  Lookout lookout_;
  const Rules& rules_;
  const Player& player_;
  Tick now_;
  Tick linger_;
  Tick turn_ = 0;
  bool is_turn_ = false;
  bool is_afresh_;
};

}  // namespace ghould
