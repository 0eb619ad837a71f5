#pragma once

#include <cstdint>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "protocol/messages/server_messages.h"
#include "protocol/net/endpoint.h"
#include "server/host/input_buffer.h"
#include "server/replication/client_view.h"
#include "server/replication/insight.h"
#include "server/replication/interest.h"
#include "server/sim/match.h"

namespace ghould {

// What the server keeps for one connection to a match. A reconnection starts a new one.
struct Connection {
  net::PeerId peer = 0;
  InputBuffer inputs;
  ClientView view;
  Interest interest;
};

// A player or a spectator in a match.
struct Member {
  bool is_spectator() const { return player == kNoEntity; }

  EntityId player = kNoEntity;
  std::string name;
  std::optional<net::Secret> secret;
  std::optional<Connection> connection;  // none while the seat is held for a reconnection
};

// The buffers that all the rooms of one thread share.
struct RoomWorkspace {
  explicit RoomWorkspace(const NavMesh& nav) : sound(nav) {}

  std::vector<EntityState> states;
  std::vector<Scene::Item> items;
  std::vector<Event> events;
  RouteSearch sound;
  SnapshotWorkspace snapshots;
};

// One match, and the clients that play in it or watch it.
class Room {
 public:
  // With `tells_everything`, players are told as much as spectators are, but for the insights.
  Room(std::shared_ptr<const Stage> stage, std::uint64_t number, std::uint64_t seed,
       bool tells_everything);

  // The member lasts until it leaves. One with no secret is a spectator.
  Member& join(std::string name, const std::optional<net::Secret>& secret);
  void connect(Member& member, net::PeerId peer) const;
  void leave(const Member& member);
  // What a member is told first.
  net::Joined introduction(const Member& member, net::Time now) const;

  // Runs one tick, on one input from each member.
  void step();
  // Queues that tick's news and a snapshot for each member.
  void publish(net::Endpoint& endpoint, RoomWorkspace& workspace, net::Time now);

  std::uint64_t number() const { return number_; }
  bool empty() const { return members_.empty(); }
  std::size_t player_count() const { return player_count_; }
  const Match& match() const { return match_; }

 private:
  void apply_input(Member& member);
  Place viewpoint_of(const Member& member) const;
  void tell(Member& member, net::Endpoint& endpoint, RoomWorkspace& workspace, net::Time now);
  void share_insight(net::Endpoint& endpoint);

  std::uint64_t number_;
  bool tells_everything_;
  Match match_;
  Scene scene_;
  std::list<Member> members_;
  std::size_t player_count_ = 0;
  std::vector<net::PlayerName> joiners_;     // since the last tick
  std::unique_ptr<InsightReader> insights_;  // once there has been a spectator
};

}  // namespace ghould
