#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/host/rooms.h"
#include "server/host/workers.h"

namespace ghould {

// Ticks every match, on the workers, and keeps one match's trouble from the others.
class MatchRunner {
 public:
  struct Failure {
    std::uint64_t room = 0;
    std::string_view cause;
    std::string detail;
  };
  struct Result {
    // Those of the worker that took longest.
    net::Duration simulating{};
    net::Duration replicating{};
    std::vector<Failure> failures;
    std::vector<std::uint64_t> to_settle;  // rooms from which someone is to go, or that have ended
  };

  // All must outlive it.
  MatchRunner(Port& port, Workers& workers, net::Duration budget, const net::Clock& clock);

  // `closes` is when a draining server will end the matches.
  Result tick(Rooms& rooms, std::optional<net::Time> closes);
  // Hands a socket what the tick has for it. Different sockets may be served at once.
  void deliver(std::size_t socket);

 private:
  struct alignas(64) Desk {
    Outbox outbox;
    RoomWorkspace workspace;
    Result result;
  };

  void tick(Room& room, Desk& desk, std::optional<net::Time> closes) const;

  Workers& workers_;
  net::Duration budget_;
  const net::Clock& clock_;
  std::vector<Desk> desks_;  // for each worker
  std::vector<Room*> running_;
};

}  // namespace ghould
