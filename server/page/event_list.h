#pragma once

#include <cstddef>
#include <vector>

#include "server/replay/story.h"

namespace ghould {

// Events in order. Past its limit it keeps one in two, then one in four, and so on.
class EventList {
 public:
  static constexpr std::size_t kMostEvents = 20'000;

  struct Entry {
    Tick tick = 0;
    std::size_t number = 0;  // among all that were offered
    Happening happening;
  };

  void offer(Tick now, const Happening& happening) {
    if (const std::size_t number = offered_++; number % one_in_ == 0) {
      entries_.push_back({now, number, happening});
    }
    if (entries_.size() > kMostEvents) {
      one_in_ *= 2;
      std::erase_if(entries_, [&](const Entry& entry) { return entry.number % one_in_ != 0; });
    }
  }

  const std::vector<Entry>& entries() const { return entries_; }
  std::size_t one_in() const { return one_in_; }

 private:
  std::vector<Entry> entries_;
  std::size_t offered_ = 0;
  std::size_t one_in_ = 1;
};

}  // namespace ghould
