#pragma once

#include <cstdint>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "protocol/messages/server_messages.h"
#include "server/host/outbox.h"
#include "server/host/overdraft.h"
#include "server/replication/insight.h"
#include "server/sim/match.h"
#include "server/world/stuck_watch.h"

namespace ghould {

// A player or a spectator. Their seat is booked while they load the level.
struct Member {
  bool is_playing() const { return player != kNoEntity && !is_kicked; }
  bool is_to_go() const { return is_kicked || is_leaving; }

  std::string name;
  net::Secret secret{};  // which a spectator is never told
  bool spectates = false;
  EntityId player = kNoEntity;
  bool is_kicked = false;                // on this tick, at the end of which they go
  bool is_leaving = false;               // once the mode has had their last messages
  std::optional<Connection> connection;  // none while the seat is held for a reconnection
};

// The buffers that one worker's rooms share.
struct RoomWorkspace {
  std::vector<EntityState> states;
  std::vector<Scene::Item> items;
  std::vector<Event> events;
  SnapshotWorkspace snapshots;
};

// One match, and the clients that play in it or watch it.
class Room {
 public:
  struct Plan {
    std::uint64_t number = 0;
    std::uint64_t seed = 0;
    std::size_t level = 0;      // among those that are served
    std::string name;           // empty if anyone may be placed in it
    bool is_by_ticket = false;  // only for tickets that name it
    // Players are told as much as spectators are, but for the insights.
    bool tells_everything = false;
  };

  // `recordings` may be null.
  Room(std::shared_ptr<const Stage> stage, std::shared_ptr<const Rules> tuning, Plan plan,
       RecordingFolder* recordings);

  // The member lasts until it leaves.
  Member& book(Member member);
  // Puts a player who is new in the match. Returns what the member is to be told first.
  net::Joined connect(Member& member, ClientId client, std::optional<net::Cipher> cipher,
                      net::Time now);
  // Passes what the member has sent to the mode, for the next tick. False if there was nothing.
  bool pass_on_messages(Member& member);
  void leave(const Member& member);

  // It takes effect with the next tick.
  void retune(std::shared_ptr<const Rules> tuning) { next_tuning_ = std::move(tuning); }
  // Once it is empty. It takes a last step, so that the mode hears of the last who left.
  void wind_up();
  // For a match that has not failed.
  void finish_recording();

  // Starts to bring into the cache what the next tick will need.
  void prefetch() const;
  // Runs one tick, on one input from each member.
  void step();
  // Posts that tick's news and a snapshot for each member.
  void publish(Outbox& outbox, RoomWorkspace& workspace, net::Time now,
               std::optional<net::Time> closes);

  const Plan& plan() const { return plan_; }
  const std::list<Member>& members() const { return members_; }
  // From when its first member enters.
  bool has_begun() const { return has_begun_; }
  // Booked and held seats count too.
  std::size_t player_count() const { return player_count_; }
  bool has_spectators() const { return members_.size() > player_count_; }
  const Match& match() const { return match_; }
  std::size_t stuck_monsters() const { return stuck_.count(); }
  Overdraft& overdraft() { return overdraft_; }

 private:
  void begin();
  void step_match();
  void apply_input(Member& member);
  Place viewpoint_of(const Member& member) const;
  void tell(Member& member, Outbox& outbox, RoomWorkspace& workspace, net::Time now,
            std::optional<std::uint16_t> closing_in);
  void share_insight(Outbox& outbox);

  Plan plan_;
  Match match_;
  std::shared_ptr<const Rules> next_tuning_;
  RecordingFolder* recordings_;
  std::optional<Recorder> recorder_;
  Scene scene_;
  StuckWatch stuck_;
  Overdraft overdraft_;
  std::list<Member> members_;
  std::size_t player_count_ = 0;
  bool has_begun_ = false;
  std::vector<net::PlayerName> joiners_;     // since the last tick
  std::unique_ptr<InsightReader> insights_;  // once there has been a spectator
};

}  // namespace ghould
