#pragma once

#include <map>
#include <span>
#include <string_view>

#include "server/host/gate.h"
#include "server/host/guest.h"

namespace ghould {

// The clients who are in a match. It connects and disconnects them, and logs and counts that.
class Roster {
 public:
  // All must outlive it.
  Roster(Port& port, std::span<Gate> gates, Rooms& rooms, Vitals& vitals)
      : port_(port), gates_(gates), rooms_(rooms), vitals_(vitals) {}

  bool has(ClientId client) const { return members_.contains(client); }
  std::size_t size() const { return members_.size(); }
  // It takes the place of any connection that the seat has.
  void admit(ClientId client, Guest guest, Membership seat, net::Time now);
  // For a connection that has been closed. Its seat is held if the player may well return.
  void release(ClientId client, net::Reason reason, std::string_view detail, net::Time now);
  // For a seat with no connection.
  void vacate(Membership seat);

  // Carries out what the last tick has decided: the match's end, or who goes.
  void settle(Room& room);
  // Ends a match, and tells its members why. `cause` is a name for the metrics.
  void end(const Room& room, net::Reason reason, std::string_view cause);
  // The same for one that has gone wrong.
  void abort(const Room& room, std::string_view cause, std::string_view detail);
  // For a seat that had no connection as its match ended, until forget_lost_seats().
  std::optional<net::Reason> why_lost(const net::Secret& seat) const;
  void forget_lost_seats() { lost_seats_.clear(); }

 private:
  void dismiss(ClientId client, net::Reason reason);
  void forget(ClientId client, net::Reason reason);

  Port& port_;
  std::span<Gate> gates_;
  Rooms& rooms_;
  Vitals& vitals_;
  std::map<ClientId, Membership> members_;
  std::map<net::Secret, net::Reason> lost_seats_;
};

}  // namespace ghould
