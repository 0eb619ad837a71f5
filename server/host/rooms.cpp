#include "server/host/rooms.h"

#include <algorithm>
#include <utility>

#include "protocol/crypto/entropy.h"

namespace ghould {

Rooms::Rooms(const Stages& stages, const HostSettings& settings, RecordingFolder* recordings)
    : stages_(stages),
      settings_(settings),
      recordings_(recordings),
      tunings_(stages.size()),
      vacant_(stages.size()) {}

void Rooms::retune(const Tunings& tunings) {
  tunings_ = tunings;
  for (auto& [number, room] : rooms_) {
    if (const auto& tuning = tunings[room.plan().level]; tuning.get() != &room.match().rules()) {
      room.retune(tuning);
    }
  }
}

std::variant<Membership, net::Reason> Rooms::book(const Request& request) {
  Room* room = nullptr;
  if (request.match.empty()) {
    room = open_room_for(request);
  } else if (const auto named = named_.find({request.match, request.match_is_by_ticket});
             named != named_.end()) {
    room = named->second;
  } else if (named_.contains({request.match, true})) {
    return net::Reason::wrong_match;
  } else if (request.spectates) {
    return net::Reason::unknown_match;
  }

  if (room == nullptr) {
    if (!may_start()) {
      return net::Reason::too_many_matches;
    }
    room = &start(request);
  } else if (!request.spectates && is_full(*room)) {
    return net::Reason::match_full;
  }
  const net::Secret secret{net::random_bits(), net::random_bits()};
  const Membership seat{room, &room->book({request.player, secret, request.spectates})};
  note_vacancy(*room);
  return seats_[secret] = seat;
}

Room* Rooms::open_room_for(const Request& request) {
  if (!request.spectates) {
    const auto& vacant = vacant_[request.level];
    return vacant.empty() ? nullptr : &rooms_.at(*vacant.begin());
  }
  for (auto& [number, room] : rooms_) {
    if (room.plan().name.empty() && room.plan().level == request.level) {
      return &room;
    }
  }
  return nullptr;
}

Room& Rooms::start(const Request& request) {
  const std::uint64_t number = ++started_;
  Room::Plan plan{number,
                  Random(settings_.seed, number).next(),
                  request.level,
                  request.match,
                  request.match_is_by_ticket,
                  settings_.tell_everything};
  Room& room = rooms_
                   .try_emplace(number, stages_[request.level], tunings_[request.level],
                                std::move(plan), recordings_)
                   .first->second;
  list_.push_back(&room);
  if (!request.match.empty()) {
    named_[{request.match, request.match_is_by_ticket}] = &room;
  }
  return room;
}

bool Rooms::may_start() const {
  return std::cmp_less(rooms_.size(), settings_.max_matches);
}

bool Rooms::can_place_a_player() const {
  return may_start() || std::ranges::any_of(vacant_, [](auto& open) { return !open.empty(); });
}

bool Rooms::is_full(const Room& room) const {
  return std::cmp_greater_equal(room.player_count(), settings_.players_per_match);
}

void Rooms::note_vacancy(const Room& room) {
  auto& vacant = vacant_[room.plan().level];
  if (room.plan().name.empty() && !is_full(room)) {
    vacant.insert(room.plan().number);
  } else {
    vacant.erase(room.plan().number);
  }
}

std::optional<Membership> Rooms::find(const net::Secret& secret) const {
  const auto seat = seats_.find(secret);
  return seat != seats_.end() ? std::optional(seat->second) : std::nullopt;
}

void Rooms::leave(Membership membership) {
  const auto [room, member] = membership;
  const net::Secret secret = member->secret;
  room->leave(*member);
  seats_.erase(secret);
  held_until_.erase(secret);
  note_vacancy(*room);
  if (room->members().empty()) {
    room->wind_up();
    remove(*room);
  }
}

void Rooms::remove(const Room& room) {
  for (const Member& member : room.members()) {
    seats_.erase(member.secret);
    held_until_.erase(member.secret);
  }
  const std::uint64_t number = room.plan().number;
  vacant_[room.plan().level].erase(number);
  named_.erase({room.plan().name, room.plan().is_by_ticket});
  std::erase(list_, &room);
  rooms_.erase(number);
}

void Rooms::hold_seat(Membership membership, net::Time now) {
  membership.member->connection.reset();
  held_until_[membership.member->secret] = now + HostSettings::kSeatHeldFor;
}

std::optional<Membership> Rooms::abandoned(net::Time now) const {
  for (const auto& [secret, until] : held_until_) {
    if (now >= until) {
      return seats_.at(secret);
    }
  }
  return std::nullopt;
}

void Rooms::count(Vitals& vitals) const {
  vitals.matches = rooms_.size();
  vitals.seats_taken = seats_taken();
  vitals.held_seats = seats_held();
  vitals.spectators = vitals.monsters = vitals.stuck_monsters = 0;
  for (const Room* room : list_) {
    vitals.monsters += room->match().monster_count();
    vitals.stuck_monsters += room->stuck_monsters();
    if (room->has_spectators()) {
      vitals.spectators += std::ranges::count_if(room->members(), [](const Member& member) {
        return member.spectates && member.connection;
      });
    }
  }
}

}  // namespace ghould
