#include "server/host/reception.h"

#include <utility>

#include "protocol/error.h"
#include "server/host/host_log.h"

namespace ghould {

Reception::Reception(Port& port, std::span<Gate> gates, Rooms& rooms, Guest::House house,
                     const HostSettings& settings, const net::Clock& clock, Vitals& vitals)
    : port_(port),
      gates_(gates),
      rooms_(rooms),
      house_(std::move(house)),
      settings_(settings),
      clock_(clock),
      vitals_(vitals),
      lobby_(port) {}

void Reception::hear_gates() {
  using Kind = Gate::Notice::Kind;
  for (std::size_t socket = 0; socket < gates_.size(); ++socket) {
    for (Gate::Notice& notice : gates_[socket].notices()) {
      const ClientId client{static_cast<std::uint16_t>(socket), notice.peer};
      if (notice.kind == Kind::connection) {
        greet(client, notice.word);
      } else if (!members_.contains(client) && lobby_.find(client) == nullptr) {
        continue;  // it has been dropped since
      } else if (notice.kind == Kind::message) {
        hear(client, std::move(notice.message));
      } else if (notice.kind == Kind::farewell) {
        release(client, net::Farewell::from_word(notice.word).reason);
      } else {
        drop(client, net::Reason::malformed, notice.fault);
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
  const auto seat = rooms_.find(lobby_.find(client)->seat());
  if (!seat) {
    drop(client, net::Reason::unknown_secret);  // its time ran out while it loaded the level
    return;
  }
  const auto [room, member] = *seat;
  if (member->connection) {
    const ClientId earlier = member->connection->client;
    port_[earlier.socket].close(earlier.peer, net::Reason::replaced);
    ++vitals_.disconnects[name_of(net::Reason::replaced)];
    forget(earlier);
  }
  Guest guest = *lobby_.leave(client);
  rooms_.stop_holding(member->secret);
  members_[client] = *seat;
  try {
    const net::Joined joined = room->connect(*member, client, guest.take_cipher(), clock_());
    send_reliably(port_[client.socket], client.peer, member->connection->cipher, joined);
  } catch (const std::exception& error) {
    abort(*room, "exception", error.what());
    return;
  }
  gates_[client.socket].route(client.peer, &*member->connection);
  ++vitals_.joins;
  log_join(*seat, port_.address_of(client), guest.is_returning());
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
    vacate(*seat);
  }
}

void Reception::drop(ClientId client, net::Reason reason, std::string_view detail) {
  port_[client.socket].close(client.peer, reason);
  release(client, reason, detail);
}

void Reception::release(ClientId client, net::Reason reason, std::string_view detail) {
  const auto found = members_.find(client);
  if (found == members_.end()) {
    log_refusal(port_.address_of(client), reason, detail);
    ++vitals_.refusals[name_of(reason)];
    const auto guest = lobby_.leave(client);
    if (guest && guest->has_seat() && !guest->is_returning()) {
      if (const auto booked = rooms_.find(guest->seat())) {
        vacate(*booked);
      }
    }
    return;
  }
  const Membership seat = found->second;
  const bool may_return = !seat.member->spectates &&
                          (reason == net::Reason::timed_out || reason == net::Reason::too_slow ||
                           reason == net::Reason::tampered);
  log_departure(seat, reason, detail, may_return);
  ++vitals_.disconnects[name_of(reason)];
  forget(client);
  if (may_return) {
    rooms_.hold_seat(seat, clock_());
  } else {
    vacate(seat);
  }
}

void Reception::forget(ClientId client) {
  members_.erase(client);
  gates_[client.socket].route(client.peer, nullptr);
}

void Reception::vacate(Membership seat) {
  const bool is_last = seat.room->members().size() == 1;
  try {
    rooms_.leave(seat);
    vitals_.matches_ended["empty"] += is_last ? 1 : 0;
  } catch (const std::exception& error) {
    seat.member->connection.reset();
    abort(*seat.room, "exception", error.what());
  }
}

// In place, as guests point to them.
void Reception::replace_offers(const std::vector<Offer>& offers) {
  std::ranges::copy(offers, house_.offers.begin());
}

void Reception::abort(const Room& room, std::string_view cause, std::string_view detail) {
  log_match_failure(room, cause, detail);
  end(room, net::Reason::match_failed, cause);
}

void Reception::end(const Room& room, net::Reason reason, std::string_view cause) {
  for (const Member& member : room.members()) {
    if (member.connection) {
      const ClientId client = member.connection->client;
      port_[client.socket].close(client.peer, reason);
      log_departure(members_.at(client), reason, {}, false);
      ++vitals_.disconnects[name_of(reason)];
      forget(client);
    }
  }
  const std::vector<ClientId> loading = lobby_.guests_where([&](const Guest& guest) {
    const auto seat = rooms_.find(guest.seat());
    return seat && seat->room == &room;
  });
  rooms_.remove(room);
  ++vitals_.matches_ended[cause];
  for (const ClientId client : loading) {
    drop(client, reason);
  }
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
    end(room, net::Reason::shutting_down, "shutdown");
  }
}

}  // namespace ghould
