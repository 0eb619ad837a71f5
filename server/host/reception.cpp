#include "server/host/reception.h"

#include <utility>

#include "protocol/error.h"
#include "server/host/host_log.h"

namespace ghould {

Reception::Reception(Port& port, std::span<Gate> gates, Rooms& rooms, Roster& roster,
                     Guest::House house, const HostSettings& settings, const net::Clock& clock,
                     Vitals& vitals)
    : port_(port),
      gates_(gates),
      rooms_(rooms),
      house_(std::move(house)),
      settings_(settings),
      clock_(clock),
      vitals_(vitals),
      lobby_(port),
      roster_(roster) {}

void Reception::hear_gates() {
  using Kind = Gate::Notice::Kind;
  for (std::size_t socket = 0; socket < gates_.size(); ++socket) {
    for (Gate::Notice& notice : gates_[socket].notices()) {
      const ClientId client{static_cast<std::uint16_t>(socket), notice.peer};
      if (notice.kind == Kind::connection) {
        greet(client, notice.greeting);
      } else if (!roster_.has(client) && lobby_.find(client) == nullptr) {
        continue;  // it has been dropped since
      } else if (notice.kind == Kind::message) {
        hear(client, std::move(notice.message));
      } else if (notice.kind == Kind::farewell) {
        release(client, notice.reason);
      } else {
        drop(client, notice.reason, notice.fault);
      }
    }
  }
}

void Reception::greet(ClientId client, std::uint32_t greeting) {
  if (greeting != net::kGreeting || is_closed_) {
    drop(client, is_closed_ ? net::Reason::shutting_down : net::Reason::wrong_version);
    return;
  }
  if (std::cmp_greater_equal(lobby_.size(), settings_.max_handshakes)) {
    const ClientId loser = lobby_.least_deserving(client).value_or(client);
    drop(loser, net::Reason::too_many_handshakes);
    if (loser == client) {
      return;
    }
  }
  lobby_.enter(client, clock_());
}

void Reception::hear(ClientId client, std::vector<std::uint8_t> message) {
  if (Guest* guest = lobby_.find(client); guest != nullptr && guest->hear(std::move(message))) {
    lobby_.queue(client);
  } else {
    drop(client, net::Reason::malformed, "a reliable message is out of turn");
  }
}

void Reception::serve_guests(net::Time deadline) {
  // However late it is, so that a busy server still tells newcomers so.
  constexpr std::size_t kAlwaysServed = 8;
  const std::size_t waiting = lobby_.queue_length();
  for (std::size_t served = 0; served < waiting && lobby_.queue_length() > 0 &&
                               (served < kAlwaysServed || clock_() < deadline);
       ++served) {
    serve(lobby_.next_in_queue());
  }
  lobby_.pump_downloads(clock_());
}

void Reception::serve(ClientId client) {
  Guest& guest = *lobby_.find(client);
  const bool had_seat = guest.has_seat();
  Guest::Outcome outcome;
  try {
    outcome = guest.go_on(house_, clock_());
  } catch (const Error& error) {
    drop(client, net::Reason::malformed, error.what());
    return;
  }
  if (const auto* refusal = std::get_if<net::Reason>(&outcome)) {
    drop(client, *refusal);
  } else if (std::holds_alternative<Doorkeeper::Later>(outcome)) {
    lobby_.queue(client);
  } else if (std::holds_alternative<Guest::Admitted>(outcome)) {
    admit(client);
  } else if (!had_seat && guest.has_seat() && guest.is_returning()) {
    drop_earlier_returns(guest);
  }
}

// A guest with a seat never gives way, so one player could otherwise fill the lobby for good.
void Reception::drop_earlier_returns(const Guest& latest) {
  for (const ClientId client : lobby_.guests_where([&](const Guest& guest) {
         return &guest != &latest && guest.seat() == latest.seat();
       })) {
    drop(client, net::Reason::replaced);
  }
}

void Reception::admit(ClientId client) {
  if (const auto seat = rooms_.find(lobby_.find(client)->seat())) {
    roster_.admit(client, *lobby_.leave(client), *seat, clock_());
  } else {
    drop_for_lost_seat(client);
  }
}

// Its match has ended while it loaded the level, or the time for which its seat was held.
void Reception::drop_for_lost_seat(ClientId client) {
  drop(client, roster_.why_lost(lobby_.find(client)->seat()).value_or(net::Reason::unknown_secret));
}

void Reception::keep_time() {
  const net::Time now = clock_();
  lobby_.renew_allowance();
  for (const ClientId client : lobby_.guests_where(
           [&](const Guest& guest) { return now - guest.last_progress() > Lobby::kLoadingTime; })) {
    drop(client, net::Reason::join_timed_out);
  }
  while (const auto seat = rooms_.abandoned(now)) {
    log_abandoned(*seat);
    roster_.vacate(*seat);
  }
  for (const ClientId client : lobby_.guests_where(
           [&](const Guest& guest) { return guest.has_seat() && !rooms_.find(guest.seat()); })) {
    drop_for_lost_seat(client);
  }
  roster_.forget_lost_seats();
  refusals_to_log_ = std::min(refusals_to_log_ + 1, kRefusalsLoggedAtOnce);
}

void Reception::drop(ClientId client, net::Reason reason, std::string_view detail) {
  port_[client.socket].close(client.peer, reason);
  release(client, reason, detail);
}

void Reception::release(ClientId client, net::Reason reason, std::string_view detail) {
  if (roster_.has(client)) {
    roster_.release(client, reason, detail, clock_());
    return;
  }
  if (refusals_to_log_ > 0) {
    --refusals_to_log_;
    log_refusal(port_.address_of(client), reason, detail);
  }
  ++vitals_.refusals[name_of(reason)];
  const auto guest = lobby_.leave(client);
  if (guest && guest->has_seat() && !guest->is_returning()) {
    if (const auto booked = rooms_.find(guest->seat())) {
      roster_.vacate(*booked);
    }
  }
}

// In place, as guests point to them.
void Reception::replace_offers(const std::vector<Offer>& offers) {
  std::ranges::copy(offers, house_.offers.begin());
}

void Reception::turn_away_newcomers() {
  house_.doorkeeper.close();
  for (const ClientId client : lobby_.guests_where(
           [](const Guest& guest) { return guest.has_seat() && !guest.is_returning(); })) {
    drop(client, net::Reason::shutting_down);
  }
}

void Reception::close() {
  is_closed_ = true;
  house_.doorkeeper.close();
  for (const ClientId client : lobby_.guests_where([](const Guest& /*guest*/) { return true; })) {
    drop(client, net::Reason::shutting_down);
  }
  while (!rooms_.all().empty()) {
    Room& room = rooms_.all().begin()->second;
    room.finish_recording();
    roster_.end(room, net::Reason::shutting_down, "shutdown");
  }
}

}  // namespace ghould
