#pragma once

#include <string_view>

#include "ghould/match.h"

namespace ghould::game {

// A game's rules. Each match has its own, which is called on one thread at a time and only within
// a step. It must be deterministic, or its recordings will not replay. If it throws, its match
// ends, and no other.
class GHOULD_PUBLIC Mode {
 public:
  // When its match has ended.
  virtual ~Mode() = default;

  // Before all else.
  virtual void on_start(Match& /*match*/) {}
  // The player is alive at a spawn point. A reconnection is not a join.
  virtual void on_join(Match& /*match*/, Id /*player*/) {}
  // The player is gone.
  virtual void on_leave(Match& /*match*/, Id /*player*/) {}
  // The use button has gone down. `used` is the nearest thing in reach, or else the door that it
  // worked, or kNobody.
  virtual void on_use(Match& /*match*/, Id /*player*/, Id /*used*/) {}
  // It has been dealt. The attacker may be kNobody.
  virtual void on_damage(Match& /*match*/, Id /*attacker*/, Id /*victim*/, int /*amount*/) {}
  // Of a player or a monster. The killer may be kNobody.
  virtual void on_death(Match& /*match*/, Id /*victim*/, Id /*killer*/) {}
  // The alert level has changed.
  virtual void on_alert(Match& /*match*/, int /*level*/) {}
  // From that player's client, and so not to be trusted.
  virtual void on_message(Match& /*match*/, Id /*player*/, std::string_view /*bytes*/) {}
  // At the start of each tick, before anyone moves.
  virtual void on_tick(Match& /*match*/) {}
};

}  // namespace ghould::game
