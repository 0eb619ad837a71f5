#pragma once

#include <optional>
#include <set>
#include <string>
#include <utility>

#include "protocol/crypto/token.h"
#include "protocol/net/farewell.h"

namespace ghould {

// Lets each authentic ticket in once. It needs no disk for that: a ticket from before the server
// started is refused, and so is one for another server.
class TicketDesk {
 public:
  TicketDesk(std::string server_id, net::WallTime started);

  // Asking does not spend the ticket.
  std::optional<net::Reason> refusal_of(const net::Ticket& ticket, net::WallTime now);
  void redeem(const net::Ticket& ticket);

  // Redeemed tickets that had not expired at the latest refusal_of().
  std::size_t remembered() const { return redeemed_.size(); }

 private:
  using Stub = std::pair<net::WallTime, decltype(net::Ticket::id)>;  // in order of expiry

  std::string server_id_;
  net::WallTime started_;
  net::WallTime latest_;  // so that a clock that steps back revives no forgotten ticket
  std::set<Stub> redeemed_;
};

}  // namespace ghould
