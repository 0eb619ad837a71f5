#include "server/host/rooms.h"

#include <algorithm>
#include <utility>

namespace ghould {

Rooms::Rooms(std::shared_ptr<const Stage> stage, std::size_t players_per_match, std::uint64_t seed)
    : stage_(std::move(stage)), players_per_match_(players_per_match), seed_(seed) {}

Membership Rooms::join(net::PeerId peer, std::string name) {
  auto room = std::ranges::find_if(
      rooms_, [this](const Room& each) { return each.size() < players_per_match_; });
  if (room == rooms_.end()) {
    ++started_;
    room = rooms_.emplace(rooms_.end(), stage_, started_, Random(seed_, started_).next());
  }
  ++player_count_;
  return {&*room, &room->join(peer, std::move(name))};
}

void Rooms::leave(Membership membership) {
  --player_count_;
  membership.room->leave(*membership.member);
  if (membership.room->size() == 0) {
    rooms_.remove_if([](const Room& room) { return room.size() == 0; });
  }
}

void Rooms::tick(net::Endpoint& endpoint, const net::Clock& clock) {
  for (Room& room : rooms_) {
    room.step();
    room.publish(endpoint, workspace_, clock());
  }
}

}  // namespace ghould
