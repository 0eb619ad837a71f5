// What a room tells its members after each tick.

#include <algorithm>
#include <utility>

#include "server/host/room.h"
#include "server/replication/news.h"

namespace ghould {

void Room::publish(Outbox& outbox, RoomWorkspace& workspace, net::Time now,
                   std::optional<net::Time> closes) {
  scene_.update(match_, workspace.states);
  share_insight(outbox);
  std::optional<std::uint16_t> closing_in;
  if (closes) {
    closing_in = static_cast<std::uint16_t>(std::clamp<std::int64_t>(
        std::chrono::round<std::chrono::seconds>(*closes - now).count(), 0, UINT16_MAX));
  }
  for (Member& member : members_) {
    if (member.connection) {
      tell(member, outbox, workspace, now, closing_in);
    }
  }
  joiners_.clear();
}

// A spectator's is that of the first player, which matters only when not everything fits.
Place Room::viewpoint_of(const Member& member) const {
  if (member.is_playing()) {
    return match_.place_of(member.player);
  }
  const auto player = std::ranges::find(members_, true, &Member::is_playing);
  if (player != members_.end()) {
    return match_.place_of(player->player);
  }
  Random random(0);
  return match_.stage().nav().random_place(match_.stage().nav().largest_island(), random);
}

void Room::tell(Member& member, Outbox& outbox, RoomWorkspace& workspace, net::Time now,
                std::optional<std::uint16_t> closing_in) {
  Connection& connection = *member.connection;
  // The snapshot makes way for the news, so that they share a datagram.
  std::size_t room = connection.message_room;
  const auto post_news = [&](net::Bytes message) {
    room -= std::min(outbox.post(connection, net::Channel::reliable, message),
                     room - ClientView::kLeastRoom);
  };
  for (net::News& news : connection.briefing.update(match_, member.player, closing_in)) {
    post_news(net::encode(std::move(news)));
  }
  if (member.is_kicked) {
    return;
  }

  std::span<const Scene::Item> items = scene_.items();
  std::span<const Event> events = match_.events();
  if (!plan_.tells_everything && !member.spectates) {
    connection.interest.update(match_, match_.player(member.player), scene_, workspace.items,
                               workspace.events);
    items = workspace.items;
    events = workspace.events;
  }

  std::ranges::for_each(encode_news(match_.tick(), joiners_, events), post_news);
  const net::FrameHeader header{match_.tick(), net::milliseconds_of<std::uint16_t>(now),
                                connection.inputs.last_taken(), viewpoint_of(member),
                                connection.inputs.were_waiting()};
  outbox.post(connection, net::Channel::unreliable,
              connection.view.snapshot(header, items, room, workspace.snapshots));
}

void Room::share_insight(Outbox& outbox) {
  constexpr int kTimesASecond = 5;
  // Each insight replaces the last, so a spectator who is behind can do without one.
  constexpr std::size_t kBehind = 32 << 10;
  if (!has_spectators() ||
      match_.tick() % (match_.stage().movement().tick_rate / kTimesASecond) != 0) {
    return;
  }
  std::vector<std::uint8_t> message;
  for (Member& member : members_) {
    if (member.spectates && member.connection &&
        outbox.bytes_waiting(*member.connection) < kBehind) {
      if (message.empty()) {
        message = net::encode(insights_->read(viewpoint_of(member).position));
      }
      outbox.post(*member.connection, net::Channel::reliable, message);
    }
  }
}

}  // namespace ghould
