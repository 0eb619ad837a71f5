#pragma once

#include <span>
#include <vector>

#include "protocol/snapshot/frame.h"

namespace ghould {

// When one client was last told of each entity, and which ones it has yet to forget.
class EntityLedger {
 public:
  // `relevant` is in order of id.
  void update(std::span<const net::Record> relevant, Tick now);
  // One for each of `relevant`. An entity that was never sent counts as long overdue.
  std::span<Tick> last_sent() { return last_sent_; }

  // A removal goes into every frame until one of those is acknowledged.
  void list_removals(net::Frame& frame, std::size_t most) const;
  void confirm_removals(const net::Frame& acknowledged);

 private:
  struct Removal {
    EntityId id = kNoEntity;
    Tick since = 0;
  };

  std::vector<EntityId> ids_;
  std::vector<Tick> last_sent_;
  std::vector<Removal> removals_;
};

}  // namespace ghould
