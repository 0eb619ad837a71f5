#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "client_stub/library/client.h"

namespace ghould::sample {

// A player or a monster of any kind, as against a fixture or a projectile.
inline bool is_character(const Catalog::Type& type) {
  return type.role == Role::player || type.role == Role::monster || type.role == Role::bystander;
}

// What to call each entity: a player by name, and a monster by type and id, as in "ghoul#3".
// An event can be about one that no snapshot has shown yet, or that has just left.
class Roster {
 public:
  // Call it after each poll(), with its events.
  void update(const client::Client& connection, std::span<const client::Event> events);
  // "#3" for an entity that the server has told nothing about.
  std::string name(EntityId id) const;
  bool knows_character(EntityId id) const;

 private:
  struct Entry {
    std::string name;
    bool is_character = false;
  };

  std::unordered_map<EntityId, Entry> entries_;  // no projectiles, which come without end
  std::vector<EntityId> leavers_;                // forgotten once no snapshot shows them
};

}  // namespace ghould::sample
