#pragma once

#include <cstdint>
#include <list>
#include <memory>
#include <string>
#include <vector>

#include "protocol/messages/server_messages.h"
#include "protocol/net/endpoint.h"
#include "server/host/input_buffer.h"
#include "server/replication/client_view.h"
#include "server/sim/match.h"

namespace ghould {

// A client that is playing.
struct Member {
  net::PeerId peer = 0;
  EntityId player = kNoEntity;
  InputBuffer inputs;
  ClientView view;
};

// The buffers that all the rooms of one thread share.
struct RoomWorkspace {
  std::vector<EntityState> states;
  SnapshotWorkspace snapshots;
};

// One match, and the clients that play in it.
class Room {
 public:
  Room(std::shared_ptr<const Stage> stage, std::uint64_t number, std::uint64_t seed);

  // The member lasts until it leaves.
  Member& join(net::PeerId peer, std::string name);
  void leave(const Member& member);
  // What a new member is told first.
  net::Joined introduction(const Member& member, net::Time now) const;

  // Runs one tick, on one input from each member.
  void step();
  // Queues that tick's news and a snapshot for each member.
  void publish(net::Endpoint& endpoint, RoomWorkspace& workspace, net::Time now);

  std::uint64_t number() const { return number_; }
  std::size_t size() const { return members_.size(); }
  const Match& match() const { return match_; }

 private:
  std::uint64_t number_;
  Match match_;
  Scene scene_;
  std::list<Member> members_;
  std::vector<net::PlayerName> joiners_;  // since the last tick
};

}  // namespace ghould
