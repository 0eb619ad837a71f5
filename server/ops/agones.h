#pragma once

#include <chrono>
#include <cstdint>
#include <future>
#include <limits>
#include <optional>
#include <string>
#include <thread>

#include "server/host/vitals.h"
#include "server/ops/allocation.h"
#include "server/ops/sidecar.h"

namespace ghould {

// Tells Agones of this server's health, state and counts, from a thread of its own.
class Agones {
 public:
  static constexpr std::uint16_t kDefaultPort = 9358;

  // `idle_time` is how long an empty server stays Allocated.
  Agones(std::uint16_t port, std::chrono::seconds idle_time, const VitalsBoard& board);

  // The GameServer's name. Waits for as long as the sidecar takes to start.
  std::string await_name() const { return name_.get(); }
  // From any thread, without waiting.
  bool may_admit() { return allocation_.may_admit(); }
  // Stops reporting, and tells Agones that the server is done.
  void shut_down();

 private:
  struct Counter {
    std::string name;
    std::optional<std::uint64_t> sent;
    // This and all above it are beyond its capacity. For one that is not declared, it is 0.
    std::uint64_t least_refused = std::numeric_limits<std::uint64_t>::max();
    net::Time next_try;
  };

  void take_turn();
  void note(const std::optional<GameServer>& server);
  void report(Counter& counter, std::uint64_t count, const GameServer& server);
  void send(Allocation::Request request);

  const VitalsBoard& board_;
  Sidecar sidecar_;
  Allocation allocation_;
  Counter players_{"players"};
  Counter matches_{"matches"};
  std::optional<std::string> logged_state_;
  std::optional<std::promise<std::string>> name_to_give_{std::in_place};
  std::shared_future<std::string> name_ = name_to_give_->get_future();
  net::Time next_report_;
  std::jthread thread_;
};

}  // namespace ghould
