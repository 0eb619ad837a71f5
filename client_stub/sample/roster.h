#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "client_stub/library/client.h"

namespace ghould::sample {

// What to call each entity: a player by name, and a monster by type and id, as in "ghoul#3".
// An event can be about one that no snapshot has shown yet, or that has just left.
class Roster {
 public:
  // Call it after each poll(), with its events.
  void update(const client::Client& connection, std::span<const client::Event> events);
  // "#3" for an entity that the server has told nothing about.
  std::string name(EntityId id) const;

 private:
  std::unordered_map<EntityId, std::string> names_;
  std::vector<EntityId> leavers_;  // forgotten once no snapshot shows them
};

}  // namespace ghould::sample
