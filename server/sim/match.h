#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "server/sim/stage.h"
#include "server/world/event.h"

namespace ghould {

// One game in progress: a pure step from state and inputs to state and events.
class Match {
 public:
  Match(std::shared_ptr<const Stage> stage, std::uint64_t seed);

  EntityId add_player(std::string name);
  void remove_player(EntityId player);
  // For the next step only. A player with no input stands still, and keeps their gait and facing.
  void set_input(EntityId player, const Input& input);

  void step();

  const Stage& stage() const;
  // How many steps have run.
  Tick tick() const;
  // Those of the last step, and of the joins and leaves just before it.
  std::span<const Event> events() const;
  // Replaces `states` with every monster and player, in order of id.
  void describe(std::vector<EntityState>& states) const;
  // Exact, as a predicting client needs it.
  Place place_of(EntityId player) const;
  const std::string& name_of(EntityId entity) const;
};

}  // namespace ghould
