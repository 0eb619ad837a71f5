#include "server/host/rooms.h"

#include <algorithm>
#include <utility>

#include "server/host/os_random.h"

namespace ghould {

Rooms::Rooms(std::shared_ptr<const Stage> stage, const HostSettings& settings)
    : stage_(std::move(stage)), settings_(settings), workspace_(stage_->nav()) {}

Membership Rooms::join(std::string name, bool spectates) {
  auto room = std::ranges::find_if(rooms_, [&](const Room& each) {
    return spectates || std::cmp_less(each.player_count(), settings_.players_per_match);
  });
  if (room == rooms_.end()) {
    ++started_;
    room = rooms_.emplace(rooms_.end(), stage_, started_, Random(settings_.seed, started_).next(),
                          settings_.tell_everything);
  }
  ++member_count_;
  if (spectates) {
    return {&*room, &room->join(std::move(name), std::nullopt)};
  }
  const net::Secret secret{os_random(), os_random()};
  return seats_[secret] = {&*room, &room->join(std::move(name), secret)};
}

void Rooms::leave(Membership membership) {
  --member_count_;
  if (const auto& secret = membership.member->secret) {
    seats_.erase(*secret);
    held_until_.erase(*secret);
  }
  membership.room->leave(*membership.member);
  if (membership.room->empty()) {
    rooms_.remove_if([](const Room& room) { return room.empty(); });
  }
}

void Rooms::hold_seat(Membership membership, net::Time now) {
  membership.member->connection.reset();
  held_until_[*membership.member->secret] = now + HostSettings::kSeatHeldFor;
}

std::optional<Membership> Rooms::reclaim(const net::Secret& secret) {
  held_until_.erase(secret);
  const auto seat = seats_.find(secret);
  return seat != seats_.end() ? std::optional(seat->second) : std::nullopt;
}

std::vector<Membership> Rooms::abandoned(net::Time now) const {
  std::vector<Membership> found;
  for (const auto& [secret, until] : held_until_) {
    if (now >= until) {
      found.push_back(seats_.at(secret));
    }
  }
  return found;
}

void Rooms::tick(net::Endpoint& endpoint, const net::Clock& clock) {
  for (Room& room : rooms_) {
    room.step();
    room.publish(endpoint, workspace_, clock());
  }
}

}  // namespace ghould
