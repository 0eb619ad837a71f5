#include "server/host/roster.h"

#include "protocol/error.h"
#include "server/host/host_log.h"

namespace ghould {

void Roster::admit(ClientId client, Guest guest, Membership seat, net::Time now) {
  const auto [room, member] = seat;
  if (member->connection) {
    dismiss(member->connection->client, net::Reason::replaced);
  }
  rooms_.stop_holding(member->secret);
  members_[client] = seat;
  try {
    const net::Joined joined = room->connect(*member, client, guest.take_cipher(), now);
    send_reliably(port_[client.socket], client.peer, member->connection->cipher, joined);
  } catch (...) {
    abort(*room, "exception", what_was_thrown());
    return;
  }
  Connection& connection = *member->connection;
  connection.message_room =
      port_[client.socket].message_room(client.peer) -
      (connection.cipher ? net::Cipher::overhead(net::Channel::unreliable) : 0);
  gates_[client.socket].route(client.peer, &connection);
  ++vitals_.joins;
  log_join(seat, port_.address_of(client), guest.is_returning());
}

void Roster::release(ClientId client, net::Reason reason, std::string_view detail, net::Time now) {
  using enum net::Reason;
  const Membership seat = members_.at(client);
  const bool may_return =
      !seat.member->spectates && (reason == timed_out || reason == too_slow || reason == tampered);
  log_departure(seat, reason, detail, may_return);
  forget(client, reason);
  const bool has_last_words = seat.room->pass_on_messages(*seat.member);
  if (may_return) {
    rooms_.hold_seat(seat, now);
  } else if (has_last_words) {
    seat.member->connection.reset();
    seat.member->is_leaving = true;
  } else {
    vacate(seat);
  }
}

void Roster::vacate(Membership seat) {
  const bool is_last = seat.room->members().size() == 1;
  seat.member->connection.reset();
  try {
    rooms_.leave(seat);
    vitals_.matches_ended["empty"] += is_last ? 1 : 0;
  } catch (...) {
    abort(*seat.room, "exception", what_was_thrown());
  }
}

void Roster::settle(Room& room) {
  if (room.match().mode_output().has_ended) {
    room.finish_recording();
    end(room, net::Reason::match_over, "mode");
    return;
  }
  std::vector<Membership> going;
  for (const Member& member : room.members()) {
    if (member.is_to_go()) {
      going.push_back(*rooms_.find(member.secret));
    }
  }
  for (const Membership& seat : going) {
    if (seat.member->connection) {
      dismiss(seat.member->connection->client, net::Reason::kicked);
    }
    vacate(seat);
  }
}

void Roster::end(const Room& room, net::Reason reason, std::string_view cause) {
  for (const Member& member : room.members()) {
    if (member.connection) {
      dismiss(member.connection->client, reason);
    } else {
      lost_seats_[member.secret] = reason;
    }
  }
  rooms_.remove(room);
  ++vitals_.matches_ended[cause];
}

std::optional<net::Reason> Roster::why_lost(const net::Secret& seat) const {
  const auto found = lost_seats_.find(seat);
  return found != lost_seats_.end() ? std::optional(found->second) : std::nullopt;
}

void Roster::abort(const Room& room, std::string_view cause, std::string_view detail) {
  log_match_failure(room, cause, detail);
  end(room, net::Reason::match_failed, cause);
}

void Roster::dismiss(ClientId client, net::Reason reason) {
  port_[client.socket].close(client.peer, reason);
  log_departure(members_.at(client), reason, {}, false);
  forget(client, reason);
}

void Roster::forget(ClientId client, net::Reason reason) {
  ++vitals_.disconnects[name_of(reason)];
  members_.erase(client);
  gates_[client.socket].route(client.peer, nullptr);
}

}  // namespace ghould
