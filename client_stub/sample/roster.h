#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "client_stub/sample/view/cast.h"

namespace ghould::sample {

// What to call each entity: a player by name, and a monster by type and id, as in "ghoul#3".
// An event can be about one that no snapshot has shown yet, or that has just left.
class Roster {
 public:
  // Call it with each picture.
  void update(const client::Client& connection, const client::Picture& picture);
  // "#3" for an entity that the server has told nothing about.
  std::string name(EntityId id) const;
  bool knows_character(EntityId id) const;
  bool knows_player(EntityId id) const;

 private:
  struct Entry {
    std::string name;
    bool is_character = false;
    bool is_player = false;
  };

  std::unordered_map<EntityId, Entry> entries_;  // no projectiles, which come without end
  std::vector<EntityId> leavers_;                // forgotten once no picture shows them
};

}  // namespace ghould::sample
