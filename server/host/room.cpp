#include "server/host/room.h"

#include <algorithm>
#include <utility>

#include "server/replication/news.h"

namespace ghould {

Room::Room(std::shared_ptr<const Stage> stage, std::uint64_t number, std::uint64_t seed)
    : number_(number), match_(std::move(stage), seed) {
  // The level's own monsters spawn before anyone can be told, however many thousands there are.
  match_.step();
}

Member& Room::join(net::PeerId peer, std::string name) {
  const EntityId player = match_.add_player(name);
  joiners_.push_back({player, std::move(name)});
  return members_.emplace_back(
      Member{peer, player, InputBuffer(match_.stage().movement().tick_rate)});
}

void Room::leave(const Member& member) {
  match_.remove_player(member.player);
  members_.remove_if([player = member.player](const Member& one) { return one.player == player; });
}

net::Joined Room::introduction(const Member& member, net::Time now) const {
  net::Joined joined{net::milliseconds_of<std::uint16_t>(now), member.player, match_.tick()};
  joined.alert_level = static_cast<std::uint8_t>(match_.alert_level());
  for (const Member& each : members_) {
    joined.players.push_back({each.player, match_.name_of(each.player)});
  }
  return joined;
}

void Room::step() {
  for (Member& member : members_) {
    const PolygonId polygon = match_.place_of(member.player).polygon;
    if (const auto taken = member.inputs.take(match_.stage().nav().polygon(polygon).is_passage())) {
      match_.set_input(member.player, taken->input);
    }
  }
  match_.step();
}

void Room::publish(net::Endpoint& endpoint, RoomWorkspace& workspace, net::Time now) {
  const auto news = encode_news(match_.tick(), std::exchange(joiners_, {}), match_.events());
  match_.describe(workspace.states);
  scene_.update(workspace.states, match_.stage().catalog());

  for (Member& member : members_) {
    // The snapshot makes way for the news, so that they share a datagram.
    std::size_t room = endpoint.message_room(member.peer);
    for (const auto& message : news) {
      endpoint.send(member.peer, net::Channel::reliable, message);
      room -= std::min(message.size(), room - ClientView::kLeastRoom);
    }
    const net::FrameHeader header{match_.tick(), net::milliseconds_of<std::uint16_t>(now),
                                  member.inputs.last_taken(), match_.place_of(member.player)};
    endpoint.send(member.peer, net::Channel::unreliable,
                  member.view.snapshot(header, scene_, room, workspace.snapshots));
  }
}

}  // namespace ghould
