#include "server/host/match_runner.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "protocol/error.h"
#include "server/world/prefetch.h"

namespace ghould {

MatchRunner::MatchRunner(Port& port, Workers& workers, net::Duration budget,
                         const net::Clock& clock)
    : workers_(workers), budget_(budget), clock_(clock) {
  while (desks_.size() < workers.size()) {
    desks_.push_back({Outbox(port)});
  }
}

MatchRunner::Result MatchRunner::tick(Rooms& rooms, std::optional<net::Time> closes) {
  running_.clear();
  std::ranges::copy_if(rooms.list(), std::back_inserter(running_), &Room::has_begun);
  workers_.for_each(running_.size(), true, [&](std::size_t room, std::size_t worker) {
    // With more workers, another may be changing the next match.
    if (workers_.size() == 1 && room + 2 < running_.size()) {
      prefetch(*running_[room + 2]);
      running_[room + 1]->prefetch();
    }
    tick(*running_[room], desks_[worker], closes);
  });

  Result total;
  for (Desk& desk : desks_) {
    const Result result = std::exchange(desk.result, {});
    total.simulating = std::max(total.simulating, result.simulating);
    total.replicating = std::max(total.replicating, result.replicating);
    total.failures.insert(total.failures.end(), result.failures.begin(), result.failures.end());
    total.to_settle.insert(total.to_settle.end(), result.to_settle.begin(), result.to_settle.end());
  }
  return total;
}

void MatchRunner::tick(Room& room, Desk& desk, std::optional<net::Time> closes) const {
  try {
    const net::Time started = clock_();
    room.step();
    const net::Time stepped = clock_();
    room.publish(desk.outbox, desk.workspace, stepped, closes);
    const net::Time published = clock_();
    desk.result.simulating += stepped - started;
    desk.result.replicating += published - stepped;
    if (room.overdraft().add(published - started - budget_)) {
      using Milliseconds = std::chrono::duration<double, std::milli>;
      desk.result.failures.push_back(
          {room.plan().number, "budget",
           fmt::format("its ticks keep passing their budget of {:.1f} ms; the last took {:.1f} ms",
                       Milliseconds(budget_).count(), Milliseconds(published - started).count())});
    } else if (room.match().mode_output().has_ended ||
               std::ranges::any_of(room.members(), &Member::is_to_go)) {
      desk.result.to_settle.push_back(room.plan().number);
    }
  } catch (...) {
    desk.result.failures.push_back({room.plan().number, "exception", what_was_thrown()});
  }
}

void MatchRunner::deliver(std::size_t socket) {
  for (Desk& desk : desks_) {
    desk.outbox.deliver(socket);
  }
}

}  // namespace ghould
