#pragma once

#include <cstdint>
#include <list>
#include <memory>
#include <string>

#include "server/host/room.h"

namespace ghould {

// Where one client plays.
struct Membership {
  Room* room = nullptr;
  Member* member = nullptr;
};

// Every running match. One starts when a player needs it, and ends with its last player.
class Rooms {
 public:
  Rooms(std::shared_ptr<const Stage> stage, std::size_t players_per_match, std::uint64_t seed);

  // In the oldest match that has a free seat.
  Membership join(net::PeerId peer, std::string name);
  void leave(Membership membership);
  void tick(net::Endpoint& endpoint, const net::Clock& clock);

  std::size_t player_count() const { return player_count_; }
  const std::list<Room>& all() const { return rooms_; }

 private:
  std::shared_ptr<const Stage> stage_;
  std::size_t players_per_match_;
  std::uint64_t seed_;
  std::uint64_t started_ = 0;
  std::size_t player_count_ = 0;
  std::list<Room> rooms_;
  RoomWorkspace workspace_;
};

}  // namespace ghould
