#include "server/ops/allocation.h"

namespace ghould {
namespace {

bool is_allocated(const GameServer& server) {
  return server.state == "Allocated";
}

}  // namespace

void Allocation::note_allocations(const GameServer& server, net::Time now) {
  const bool is_new = last_seen_ ? server.last_allocated != last_seen_->last_allocated ||
                                       (is_allocated(server) && !is_allocated(*last_seen_))
                                 : is_allocated(server);
  if (is_new) {
    wanted_until_ = now + idle_time_;
    owes_ready_ = false;
  }
  releasing_ = releasing_ && is_allocated(server) && !is_new;
  last_seen_ = server;
}

Allocation::Request Allocation::next(const GameServer& server, const Vitals& vitals,
                                     net::Time now) {
  note_allocations(server, now);
  const bool knocked = (door_.fetch_and(~kKnocked) & kKnocked) != 0;
  if (knocked || vitals.seats_taken > 0) {
    wanted_until_ = now + idle_time_;
  }
  // By the loop's own time, so that these vitals count everyone who has been let in.
  const bool is_wanted = vitals.last_turn < wanted_until_;
  const bool is_serving = vitals.state == Vitals::State::serving;

  if (is_allocated(server) && !releasing_) {
    door_.fetch_or(kOpen);
    unsigned undisturbed = kOpen;
    if (is_wanted || !is_serving || !door_.compare_exchange_strong(undisturbed, 0)) {
      return Request::none;
    }
    releasing_ = owes_ready_ = true;
    return Request::ready;
  }

  door_.fetch_and(~kOpen);
  if (owes_ready_ && !(releasing_ && is_wanted)) {
    return is_serving ? Request::ready : Request::none;
  }
  const bool can_be_allocated = releasing_ || server.state == "Ready" || server.state == "Reserved";
  return is_wanted && can_be_allocated ? Request::allocate : Request::none;
}

}  // namespace ghould
