#include "server/ops/agones.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "server/ops/admin.h"
#include "server/ops/repeater.h"
#include "server/support/log.h"

namespace ghould {
namespace {

constexpr std::chrono::seconds kReportPeriod{1};
// How often Agones is asked while a newcomer waits on it.
constexpr std::chrono::milliseconds kHurriedPeriod{100};
// A passing fault in the sidecar gives the same status as a refusal.
constexpr std::chrono::minutes kRefusalHolds{1};

}  // namespace

Agones::Agones(std::uint16_t port, std::chrono::seconds idle_time, const VitalsBoard& board)
    : board_(board),
      sidecar_(port),
      allocation_(idle_time),
      thread_(repeat(kHurriedPeriod, [this] { take_turn(); })) {}

void Agones::shut_down() {
  thread_.request_stop();
  sidecar_.interrupt();
  thread_.join();
  if (!sidecar_.post("/shutdown").accepted()) {
    log_event(LogLevel::warn, "agones_unreachable", "could not tell Agones of the shutdown");
  }
}

void Agones::take_turn() {
  const net::Time now = std::chrono::steady_clock::now();
  const bool is_report_due = now >= next_report_;
  if (!is_report_due && !allocation_.has_newcomer_waiting()) {
    return;
  }
  if (is_report_due) {
    next_report_ = now + kReportPeriod;
    if (!is_stalled(board_.read(), now) && sidecar_.post("/health").status == 0) {
      note(std::nullopt);
      return;
    }
  }
  const auto server = sidecar_.game_server();
  note(server);
  if (!server) {
    return;
  }
  const Vitals vitals = board_.read();
  send(allocation_.next(*server, vitals, std::chrono::steady_clock::now()));
  report(players_, vitals.seats_taken, *server);
  report(matches_, vitals.matches, *server);
}

void Agones::note(const std::optional<GameServer>& server) {
  if (server && name_to_give_) {
    std::exchange(name_to_give_, std::nullopt)->set_value(server->name);
  }
  const std::string state = server ? server->state : "";
  if (std::exchange(logged_state_, state) == state) {
    return;
  }
  if (server) {
    log_event(LogLevel::info, "agones_state",
              fmt::format("Agones has {} as {}", server->name, state),
              {{"name", server->name}, {"state", state}});
  } else {
    log_event(LogLevel::warn, "agones_unreachable", "waiting for Agones's sidecar to answer");
  }
}

void Agones::report(Counter& counter, std::uint64_t count, const GameServer& server) {
  if (const auto capacity = server.capacities.find(counter.name);
      capacity != server.capacities.end()) {
    count = std::min(count, capacity->second);
  }
  const net::Time now = std::chrono::steady_clock::now();
  if (count == counter.sent || (count >= counter.least_refused && now < counter.next_try)) {
    return;
  }
  const Sidecar::Answer answer = sidecar_.set_counter(counter.name, count);
  if (answer.accepted()) {
    counter.sent = count;
    counter.least_refused =
        count >= counter.least_refused ? Counter().least_refused : counter.least_refused;
  } else if (answer.refused()) {
    counter.next_try = now + kRefusalHolds;
    if (count >= counter.least_refused) {
      return;
    }
    counter.least_refused = count;
    log_event(LogLevel::warn, "agones_counter_refused",
              fmt::format("Agones refused {} for the counter '{}', so that and higher counts are "
                          "tried only once a minute: {}",
                          count, counter.name, answer.body),
              {{"counter", counter.name}, {"count", count}});
  }
}

void Agones::send(Allocation::Request request) {
  if (request == Allocation::Request::allocate) {
    sidecar_.post("/allocate");
  } else if (request == Allocation::Request::ready && sidecar_.post("/ready").accepted()) {
    allocation_.on_ready_accepted();
  }
}

}  // namespace ghould
