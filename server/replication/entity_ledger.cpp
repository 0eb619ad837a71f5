#include "server/replication/entity_ledger.h"

#include <algorithm>
#include <utility>

namespace ghould {

void EntityLedger::update(std::span<const net::Record> relevant, Tick now) {
  constexpr Tick kLongOverdue = 4096;
  if (std::ranges::equal(ids_, relevant, {}, {}, &net::Record::id)) {
    return;
  }
  std::vector<Tick> last_sent(relevant.size(), now - kLongOverdue);
  std::size_t index = 0;
  for (std::size_t old = 0; old < ids_.size(); ++old) {
    while (index < relevant.size() && relevant[index].id < ids_[old]) {
      ++index;
    }
    if (index < relevant.size() && relevant[index].id == ids_[old]) {
      last_sent[index] = last_sent_[old];
    } else {
      removals_.push_back({ids_[old], now});
    }
  }
  last_sent_ = std::move(last_sent);
  ids_.resize(relevant.size());
  std::ranges::transform(relevant, ids_.begin(), &net::Record::id);
  std::erase_if(removals_, [this](const Removal& removal) {
    return std::ranges::binary_search(ids_, removal.id);
  });
}

void EntityLedger::list_removals(net::Frame& frame, std::size_t most) const {
  for (const Removal& removal : std::span(removals_).first(std::min(most, removals_.size()))) {
    frame.removed.push_back(removal.id);
  }
}

void EntityLedger::confirm_removals(const net::Frame& acknowledged) {
  std::erase_if(removals_, [&](const Removal& removal) {
    // An older frame told of an earlier removal, and the entity has been back since.
    const bool is_recent = static_cast<std::int32_t>(acknowledged.header.tick - removal.since) >= 0;
    return is_recent &&
           std::ranges::find(acknowledged.removed, removal.id) != acknowledged.removed.end();
  });
}

}  // namespace ghould
