#include "server/admission/ticket_desk.h"

#include <algorithm>

namespace ghould {

TicketDesk::TicketDesk(std::string server_id, net::WallTime started)
    : server_id_(std::move(server_id)), started_(started), latest_(started) {}

std::optional<net::Reason> TicketDesk::refusal_of(const net::Ticket& ticket, net::WallTime now) {
  latest_ = std::max(latest_, now);
  while (!redeemed_.empty() && redeemed_.begin()->first <= latest_) {
    redeemed_.erase(redeemed_.begin());
  }
  if (ticket.expires - ticket.issued > net::kLongestTokenLife) {
    return net::Reason::bad_token;
  }
  if (ticket.server != server_id_) {
    return net::Reason::wrong_server;
  }
  if (ticket.expires <= latest_ || ticket.issued < started_) {
    return net::Reason::token_expired;
  }
  if (redeemed_.contains({ticket.expires, ticket.id})) {
    return net::Reason::token_used;
  }
  if (ticket.issued > now) {
    return net::Reason::token_early;
  }
  return std::nullopt;
}

void TicketDesk::redeem(const net::Ticket& ticket) {
  redeemed_.emplace(ticket.expires, ticket.id);
}

}  // namespace ghould
