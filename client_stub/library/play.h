#pragma once

#include <limits>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "client_stub/library/client.h"
#include "client_stub/library/known_world.h"
#include "client_stub/library/predictor.h"
#include "client_stub/library/server_clock.h"
#include "protocol/messages/server_messages.h"
#include "protocol/snapshot/snapshot_reader.h"

namespace ghould::client {

// A client's side of a match, from the moment that it has joined.
class Play {
 public:
  // `session` and `statistics` must outlive it.
  Play(const Session& session, const net::Joined& joined, const ServerClock& clock,
       Statistics& statistics);

  // These throw Error for what the server cannot have meant.
  void hear(const net::News& news);
  // False for one that is of no use.
  bool hear_snapshot(net::Bytes bytes, net::Time now);
  // What has happened up to a tick, and has not been taken. It lasts until the next call.
  std::span<const Event> take_events(double until = std::numeric_limits<double>::infinity());

  // `view_tick` is the moment that the player saw others at.
  void add_input(const Input& input, double view_tick, net::Time now);
  // Inputs and the acknowledgement, to be sent now.
  net::InputBatch report();
  // Acknowledgements ride on inputs, and a client that only watches sends none.
  bool owes_report() const { return has_unsent_input_ || unreported_snapshots_ >= 3; }

  Tick tick() const { return tick_.value_or(0); }
  std::span<const EntityState> entities() const { return world_.entities(); }
  std::string_view name_of(EntityId player) const;
  const Place& predicted_place() const { return predictor_.place(); }
  const DoorStates& doors() const { return predictor_.doors(); }
  bool is_alive() const { return predictor_.is_alive(); }
  std::uint8_t inputs_waiting() const { return inputs_waiting_; }
  int alert_level() const { return alert_level_; }

 private:
  void hold_until(Tick due, const Event& event);
  void learn_doors(const net::Frame& frame);
  void learn_names(const std::vector<net::PlayerName>& players);

  const Session& session_;
  ServerClock clock_;
  Statistics& statistics_;
  net::SnapshotReader reader_;
  KnownWorld world_;
  Predictor predictor_;
  std::unordered_map<EntityId, std::string> names_;
  std::multimap<Tick, Event> heard_;  // by when they are due
  std::vector<Event> clips_started_;
  std::vector<Event> taken_;
  std::vector<EntityId> leavers_;  // who keep their names while events or entities mention them
  std::optional<Tick> tick_;
  int alert_level_;
  int unreported_snapshots_ = 0;
  bool has_unsent_input_ = false;
  std::uint8_t inputs_waiting_ = 0;
};

}  // namespace ghould::client
