#include "server/host/room.h"

#include <algorithm>
#include <utility>

#include "protocol/net/wrap.h"
#include "server/replication/news.h"

namespace ghould {

Room::Room(std::shared_ptr<const Stage> stage, std::uint64_t number, std::uint64_t seed,
           bool tells_everything)
    : number_(number), tells_everything_(tells_everything), match_(std::move(stage), seed) {
  // The level's own monsters spawn before anyone can be told, however many thousands there are.
  match_.step();
}

Member& Room::join(std::string name, const std::optional<net::Secret>& secret) {
  Member& member = members_.emplace_back(Member{kNoEntity, std::move(name), secret});
  if (secret) {
    member.player = match_.add_player(member.name);
    joiners_.push_back({member.player, member.name});
    ++player_count_;
  } else if (!insights_) {
    insights_ = std::make_unique<InsightReader>(match_);
  }
  return member;
}

void Room::connect(Member& member, net::PeerId peer) const {
  member.connection.emplace(Connection{peer, InputBuffer(match_.stage().movement().tick_rate)});
}

void Room::leave(const Member& member) {
  if (!member.is_spectator()) {
    match_.remove_player(member.player);
    --player_count_;
  }
  members_.remove_if([leaver = &member](const Member& one) { return &one == leaver; });
}

net::Joined Room::introduction(const Member& member, net::Time now) const {
  net::Joined joined{.time = net::milliseconds_of<std::uint16_t>(now),
                     .player = member.player,
                     .tick = match_.tick(),
                     .alert_level = static_cast<std::uint8_t>(match_.alert_level()),
                     .secret = member.secret};
  for (const Member& each : members_) {
    if (!each.is_spectator()) {
      joined.players.push_back({each.player, each.name});
    }
  }
  return joined;
}

void Room::step() {
  for (Member& member : members_) {
    if (member.connection && !member.is_spectator()) {
      apply_input(member);
    }
  }
  match_.step();
}

void Room::apply_input(Member& member) {
  const bool in_passage =
      match_.stage().nav().passage_of(match_.place_of(member.player)) != nullptr;
  auto taken = member.connection->inputs.take(in_passage);
  if (!taken) {
    return;
  }
  if (taken->view_time) {
    // A claim to have seen the future counts for nothing, and the match caps the rest.
    const int behind =
        net::lead(net::wrapped(match_.tick() * Input::kRewindSteps), *taken->view_time);
    taken->input.rewind = static_cast<std::uint16_t>(std::max(0, behind));
  }
  match_.set_input(member.player, taken->input);
}

void Room::publish(net::Endpoint& endpoint, RoomWorkspace& workspace, net::Time now) {
  match_.describe(workspace.states);
  scene_.update(workspace.states, match_.stage().catalog());
  share_insight(endpoint);
  for (Member& member : members_) {
    if (member.connection) {
      tell(member, endpoint, workspace, now);
    }
  }
  joiners_.clear();
}

// A spectator's is that of the first player, which matters only when not everything fits.
Place Room::viewpoint_of(const Member& member) const {
  if (!member.is_spectator()) {
    return match_.place_of(member.player);
  }
  const auto player = std::ranges::find(members_, false, &Member::is_spectator);
  if (player != members_.end()) {
    return match_.place_of(player->player);
  }
  Random random(0);
  return match_.stage().nav().random_place(match_.stage().nav().largest_island(), random);
}

void Room::tell(Member& member, net::Endpoint& endpoint, RoomWorkspace& workspace, net::Time now) {
  Connection& connection = *member.connection;
  std::span<const Scene::Item> items = scene_.items();
  std::span<const Event> events = match_.events();
  if (!tells_everything_ && !member.is_spectator()) {
    Lookout lookout(match_, match_.player(member.player), workspace.sound);
    connection.interest.update(match_, scene_, lookout, workspace.items, workspace.events);
    items = workspace.items;
    events = workspace.events;
  }

  // The snapshot makes way for the news, so that they share a datagram.
  std::size_t room = endpoint.message_room(connection.peer);
  for (const auto& message : encode_news(match_.tick(), joiners_, events)) {
    endpoint.send(connection.peer, net::Channel::reliable, message);
    room -= std::min(message.size(), room - ClientView::kLeastRoom);
  }
  const net::FrameHeader header{match_.tick(), net::milliseconds_of<std::uint16_t>(now),
                                connection.inputs.last_taken(), viewpoint_of(member),
                                connection.inputs.were_waiting()};
  endpoint.send(connection.peer, net::Channel::unreliable,
                connection.view.snapshot(header, items, room, workspace.snapshots));
}

void Room::share_insight(net::Endpoint& endpoint) {
  constexpr int kTimesASecond = 5;
  // Each insight replaces the last, so a spectator who is behind can do without one.
  constexpr std::size_t kBehind = 32 << 10;
  if (members_.size() == player_count_ ||
      match_.tick() % (match_.stage().movement().tick_rate / kTimesASecond) != 0) {
    return;
  }
  std::vector<std::uint8_t> message;
  for (const Member& member : members_) {
    if (member.is_spectator() && endpoint.bytes_waiting(member.connection->peer) < kBehind) {
      if (message.empty()) {
        message = net::encode(insights_->read(viewpoint_of(member).position));
      }
      endpoint.send(member.connection->peer, net::Channel::reliable, message);
    }
  }
}

}  // namespace ghould
