#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/entity.h"
#include "protocol/movement.h"
#include "protocol/net/endpoint.h"

namespace ghould::client {

// Lets the clients of one process share a navmesh rather than each download and build its own.
// They may be on any threads.
class LevelCache;
std::shared_ptr<LevelCache> make_level_cache();

struct Options {
  std::string address = "127.0.0.1:7777";
  std::string name = "player";
  std::shared_ptr<LevelCache> levels;            // optional
  std::size_t max_datagram = net::kMaxDatagram;  // no less than net::kMinDatagram
  net::Clock clock = std::chrono::steady_clock::now;
};

enum class Status : std::uint8_t { connecting, playing, ended };

// What the server said on joining.
struct Session {
  EntityId player = kNoEntity;
  std::string level_name;
  std::uint64_t level_hash = 0;
  MovementRules movement;
  Catalog catalog;
  std::shared_ptr<const NavMesh> nav;
};

struct Event {
  enum class Kind : std::uint8_t { spawn, death, leave, animation, cue, damage, radio, alert };

  Kind kind = Kind::spawn;
  Tick tick = 0;  // for an animation, the tick on which its clip started
  EntityId subject = kNoEntity;
  // The victim of damage, the killer, or the CueId of an alert's cause.
  EntityId other = kNoEntity;
  // The TypeId, the ClipId, the CueId of a sound or a radio call, the damage or the alert level.
  std::uint32_t value = 0;
  float speed = 1;  // of an animation
};

// Counted from the end of the join.
struct Statistics {
  std::uint64_t snapshots = 0;
  std::uint64_t bytes_received = 0;  // UDP payload
  // Samples taken by the last poll().
  std::vector<float> snapshot_ages_ms;
  std::vector<float> prediction_errors_m;
};

// One player's connection to a server. No call blocks.
class Client {
 public:
  // Starts to connect, and keeps trying for 10 s. Throws Error for an unusable address or name.
  explicit Client(Options options);
  Client(Client&& other) noexcept;
  ~Client();

  // Receives what has arrived. The events last until the next call.
  std::span<const Event> poll();
  // Sends one tick's input and predicts its result. Call it at the session's tick rate.
  void send_input(const Input& input);
  // Frees the seat at once. The destructor does this too.
  void leave();

  Status status() const;
  // Why the status is `ended`.
  const std::string& end_reason() const;

  // These need the status to have reached `playing`.
  const Session& session() const;
  Tick tick() const;                                // of the latest snapshot
  std::span<const EntityState> entities() const;    // as of the latest snapshot, in order of id
  std::string_view name_of(EntityId player) const;  // empty for a monster
  Place predicted_place() const;                    // of this client's own player
  // As the server last had them, and then as this client's later inputs will work them.
  const DoorStates& doors() const;
  int alert_level() const;  // from 1 to 4
  const Statistics& statistics() const;

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace ghould::client
