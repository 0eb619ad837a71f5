#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "server/host/host_settings.h"
#include "server/host/room.h"

namespace ghould {

using Stages = std::vector<std::shared_ptr<const Stage>>;
// For each stage, its rules as last retuned.
using Tunings = std::vector<std::shared_ptr<const Rules>>;

// Where one client plays.
struct Membership {
  Room* room = nullptr;
  Member* member = nullptr;
};

// Every match, and who has a seat in which. One starts when a client needs it, and ends with its
// last member.
class Rooms {
 public:
  struct Request {
    std::string player;
    std::string match;  // empty to be placed
    bool match_is_by_ticket = false;
    std::size_t level = 0;  // counts unless the named match exists
    bool spectates = false;
  };

  // All must outlive it. `recordings` may be null.
  Rooms(const Stages& stages, const HostSettings& settings, RecordingFolder* recordings);

  // For the matches that are running, and for those to come.
  void retune(const Tunings& tunings);

  // A player who names no match goes in the oldest open one of that level with a free seat, and a
  // spectator in the oldest of all. Throws what starting a match throws.
  std::variant<Membership, net::Reason> book(const Request& request);
  std::optional<Membership> find(const net::Secret& secret) const;
  // Throws what the match throws, and the member has then not left.
  void leave(Membership membership);
  // Forgets the match and its members, and runs none of its code.
  void remove(const Room& room);

  // Keeps a player's character and seat for a while after their connection is lost.
  void hold_seat(Membership membership, net::Time now);
  void stop_holding(const net::Secret& secret) { held_until_.erase(secret); }
  // The held seat whose time has run out, if any has.
  std::optional<Membership> abandoned(net::Time now) const;

  // Whether a match could be started, or an open one has a free seat.
  bool can_place_a_player() const;
  // Spectators, booked seats and held seats count too.
  std::size_t seats_taken() const { return seats_.size(); }
  std::size_t seats_held() const { return held_until_.size(); }
  // By number, so the oldest is first.
  std::map<std::uint64_t, Room>& all() { return rooms_; }
  const std::map<std::uint64_t, Room>& all() const { return rooms_; }
  // The same, and quicker to go through.
  std::span<Room* const> list() const { return list_; }
  // Fills in the counts of matches, seats, spectators and monsters.
  void count(Vitals& vitals) const;

 private:
  Room* open_room_for(const Request& request);
  Room& start(const Request& request);
  bool may_start() const;
  bool is_full(const Room& room) const;
  void note_vacancy(const Room& room);

  const Stages& stages_;
  const HostSettings& settings_;
  RecordingFolder* recordings_;
  Tunings tunings_;  // null until then
  std::uint64_t started_ = 0;
  std::map<std::uint64_t, Room> rooms_;
  std::vector<Room*> list_;
  // Those by ticket are apart, so that nobody can start one first and lie in wait there.
  std::map<std::pair<std::string, bool>, Room*> named_;
  std::vector<std::set<std::uint64_t>> vacant_;  // for each level, its open rooms with a free seat
  std::map<net::Secret, Membership> seats_;
  std::map<net::Secret, net::Time> held_until_;
};

}  // namespace ghould
