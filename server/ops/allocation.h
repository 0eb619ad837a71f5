#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>

#include "server/host/vitals.h"
#include "server/ops/sidecar.h"

namespace ghould {

// Keeps a server Allocated for as long as it has or expects players, since a fleet may delete any
// server that is not. This decides what to ask of Agones, and does no asking.
class Allocation {
 public:
  enum class Request : std::uint8_t { none, ready, allocate };

  explicit Allocation(std::chrono::seconds idle_time) : idle_time_(idle_time) {}

  // From any thread, without waiting. Asking is what makes the server seek allocation.
  bool may_admit() { return (door_.fetch_or(kKnocked) & kOpen) != 0; }
  bool has_newcomer_waiting() const { return door_ == kKnocked; }

  // `server` must be fresh. A request that still stands is given again.
  Request next(const GameServer& server, const Vitals& vitals, net::Time now);
  void on_ready_accepted() { owes_ready_ = false; }

 private:
  static constexpr unsigned kOpen = 1;
  static constexpr unsigned kKnocked = 2;

  void note_allocations(const GameServer& server, net::Time now);

  std::chrono::seconds idle_time_;
  // One word, so that the door cannot close on a newcomer who has just been let through.
  std::atomic<unsigned> door_ = 0;
  net::Time wanted_until_ = net::Time::min();
  std::optional<GameServer> last_seen_;
  bool owes_ready_ = true;
  // Agones applies /ready in its own time, and until then reports an allocation that is ending.
  bool releasing_ = false;
};

}  // namespace ghould
