#pragma once

#include <optional>
#include <variant>

#include "protocol/messages/client_messages.h"
#include "server/admission/ticket_desk.h"
#include "server/host/load_gauge.h"
#include "server/host/rooms.h"

namespace ghould {

// Decides who gets a seat.
class Doorkeeper {
 public:
  struct Later {};
  using Decision = std::variant<Later, Membership, net::Reason>;

  // All must outlive it.
  Doorkeeper(const Stages& stages, const HostSettings& settings, const Surroundings& surroundings,
             Rooms& rooms);

  // `ticket` is authentic, and is there if the server has keys. Only getting a seat spends it.
  Decision decide(const net::Hello& hello, const std::optional<net::Ticket>& ticket);
  // Why any newcomer would be refused, if they would.
  std::optional<net::Reason> general_refusal() const;

  // Call it on each tick. These two are as in LoadGauge.
  void note_tick(double share, std::size_t clients);
  double load() const { return gauge_.load(); }
  // From now on only those who have a seat get in.
  void close() { is_closed_ = true; }

 private:
  Decision take_back(const net::Secret& secret, const std::optional<net::Ticket>& ticket);
  std::variant<Rooms::Request, net::Reason> request_of(
      const net::Hello& hello, const std::optional<net::Ticket>& ticket) const;
  Decision book(const Rooms::Request& request);
  LoadGauge::Outlook outlook() const;

  const Stages& stages_;
  const HostSettings& settings_;
  const Surroundings& surroundings_;
  Rooms& rooms_;
  TicketDesk desk_;
  bool is_closed_ = false;
  LoadGauge gauge_;
  std::size_t booked_this_tick_ = 0;
};

}  // namespace ghould
