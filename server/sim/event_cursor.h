#pragma once

#include <span>
#include <utility>
#include <vector>

#include "server/sim/match.h"

namespace ghould {

// Gives each of a match's events once, as soon as it has happened. A match itself reports those
// that come between two steps only with the later.
class EventCursor {
 public:
  // Call it at least once after each step. They last until the next call.
  std::span<const Event> advance(const Match& match) {
    events_.clear();
    events_.reserve(match.world().events.capacity());
    if (std::exchange(tick_, match.tick()) != match.tick()) {
      append(match.events().subspan(std::exchange(given_early_, 0)));
    }
    append(match.events_since_step().subspan(given_early_));
    given_early_ = match.events_since_step().size();
    return events_;
  }
  // Those of the last call.
  std::span<const Event> events() const { return events_; }

 private:
  void append(std::span<const Event> events) {
    events_.insert(events_.end(), events.begin(), events.end());
  }

  Tick tick_ = 0;
  std::size_t given_early_ = 0;
  std::vector<Event> events_;
};

}  // namespace ghould
