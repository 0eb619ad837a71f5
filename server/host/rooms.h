#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <memory>
#include <string>

#include "server/host/host_settings.h"
#include "server/host/room.h"

namespace ghould {

// Where one client plays.
struct Membership {
  Room* room = nullptr;
  Member* member = nullptr;
};

// Every running match. One starts when a client needs it, and ends with its last member.
class Rooms {
 public:
  Rooms(std::shared_ptr<const Stage> stage, const HostSettings& settings);

  // A player goes in the oldest match that has a free seat, and a spectator in the oldest of all.
  Membership join(std::string name, bool spectates);
  void leave(Membership membership);

  // Keeps a player's character and seat for a while after their connection is lost.
  void hold_seat(Membership membership, net::Time now);
  bool knows(const net::Secret& secret) const { return seats_.contains(secret); }
  // The member may still have a connection, if the server has yet to notice its loss.
  std::optional<Membership> reclaim(const net::Secret& secret);
  // Those whose time has run out. They have yet to leave.
  std::vector<Membership> abandoned(net::Time now) const;

  void tick(net::Endpoint& endpoint, const net::Clock& clock);

  // Spectators and held seats count too.
  std::size_t player_count() const { return member_count_; }
  const std::list<Room>& all() const { return rooms_; }

 private:
  std::shared_ptr<const Stage> stage_;
  HostSettings settings_;
  std::uint64_t started_ = 0;
  std::size_t member_count_ = 0;
  std::list<Room> rooms_;
  std::map<net::Secret, Membership> seats_;
  std::map<net::Secret, net::Time> held_until_;
  RoomWorkspace workspace_;
};

}  // namespace ghould
