#include "server/replication/entity_ledger.h"

#include <algorithm>

namespace ghould {
namespace {

bool is_no_older(const net::Frame& frame, Tick tick) {
  return static_cast<std::int32_t>(frame.header.tick - tick) >= 0;
}

}  // namespace

void EntityLedger::update(std::span<const Scene::Item> items, Tick now) {
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (index == entries_.size() || entries_[index].id != items[index].record.id) {
      realign(items, index, now);
    }
    if (items[index].has_changed()) {
      entries_[index].changed = now;
      entries_[index].is_confirmed = false;
    }
  }
  if (entries_.size() > items.size()) {
    realign(items, items.size(), now);
  }
}

void EntityLedger::realign(std::span<const Scene::Item> items, std::size_t same, Tick now) {
  constexpr Tick kLongOverdue = 4096;
  unmatched_.assign(entries_.begin() + static_cast<int>(same), entries_.end());
  entries_.resize(same);
  for (const Scene::Item& item : items.subspan(same)) {
    entries_.push_back({item.record.id, now - kLongOverdue, now});
  }
  auto entry = entries_.begin() + static_cast<int>(same);
  for (const Entry& old : unmatched_) {
    while (entry != entries_.end() && entry->id < old.id) {
      ++entry;
    }
    if (entry != entries_.end() && entry->id == old.id) {
      *entry = old;
    } else if (old.is_remembered) {
      removals_.push_back({old.id, now});
    }
  }
  std::erase_if(removals_, [this](const Removal& removal) {
    const auto back = std::ranges::lower_bound(entries_, removal.id, {}, &Entry::id);
    const bool is_back = back != entries_.end() && back->id == removal.id;
    if (is_back) {
      back->is_remembered = true;
    }
    return is_back;
  });
}

// They take turns, or a long round trip would let them pile up behind the first few.
void EntityLedger::list_removals(net::Frame& frame, std::size_t most) {
  const auto listed = std::span(removals_).first(std::min(most, removals_.size()));
  for (const Removal& removal : listed) {
    frame.removed.push_back(removal.id);
  }
  std::rotate(removals_.begin(), removals_.begin() + std::ssize(listed), removals_.end());
}

void EntityLedger::confirm(const net::Frame& acknowledged) {
  auto entry = entries_.begin();
  for (const net::Track& track : acknowledged.tracks) {
    while (entry != entries_.end() && entry->id < track.record.id) {
      ++entry;
    }
    if (entry != entries_.end() && entry->id == track.record.id) {
      entry->is_confirmed = is_no_older(acknowledged, entry->changed);
    }
  }
  std::erase_if(removals_, [&](const Removal& removal) {
    // An older frame told of an earlier removal, and the entity has been back since.
    return is_no_older(acknowledged, removal.since) &&
           std::ranges::find(acknowledged.removed, removal.id) != acknowledged.removed.end();
  });
}

}  // namespace ghould
