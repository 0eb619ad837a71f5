#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "protocol/snapshot/frame.h"
#include "server/replication/scene.h"

namespace ghould {

// What one client has been told of each entity, and which ones it has yet to forget.
class EntityLedger {
 public:
  struct Entry {
    void note_sent(Tick now, Role role) {
      last_sent = now;
      is_remembered = role != Role::projectile;
    }

    EntityId id = kNoEntity;
    Tick last_sent = 0;          // one that was never sent counts as long overdue
    Tick changed = 0;            // or became relevant
    bool is_confirmed = false;   // the client has acknowledged it as it is now
    bool is_remembered = false;  // the client may keep it until it is told not to
  };

  // Call it on each tick, with the items that the client may know.
  void update(std::span<const Scene::Item> items, Tick now);
  // One for each of those items.
  std::span<Entry> entries() { return entries_; }
  std::span<const Entry> entries() const { return entries_; }

  // A removal is repeated until a frame that holds it is acknowledged.
  void list_removals(net::Frame& frame, std::size_t most);
  void confirm(const net::Frame& acknowledged);

 private:
  struct Removal {
    EntityId id = kNoEntity;
    Tick since = 0;
  };

  // Keeps the first `same` entries, and matches the rest to `items` by id.
  void realign(std::span<const Scene::Item> items, std::size_t same, Tick now);

  std::vector<Entry> entries_;
  std::vector<Entry> unmatched_;
  std::vector<Removal> removals_;
};

}  // namespace ghould
