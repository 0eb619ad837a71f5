#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/entity.h"
#include "protocol/messages/server_messages.h"
#include "protocol/movement.h"
#include "protocol/net/endpoint.h"

namespace ghould::client {

// Lets the clients of one process share a navmesh rather than each download and build its own.
// They may be on any threads.
class LevelCache;
std::shared_ptr<LevelCache> make_level_cache();

using net::BadLink;

struct Options {
  std::string address = "127.0.0.1:7777";
  std::string name = "player";
  std::shared_ptr<LevelCache> levels;            // optional
  std::size_t max_datagram = net::kMaxDatagram;  // no less than net::kMinDatagram
  net::Clock clock = std::chrono::steady_clock::now;
  BadLink link;
  std::optional<net::Secret> secret;  // of an earlier Session, to take its character again
  bool spectate = false;
  bool reconnect = true;  // after a timeout, for as long as the server holds the character
  // A bot has no screen, and saves time if its picture moves only when an input is due.
  bool draws_between_ticks = true;
  // For a server with a key. It names the player, and the connection is then encrypted or fails.
  std::string token;
  std::string match;  // a room code; with none, the token's match, or else any open one
  std::string level;  // if this client starts the match; with none, the server's first
};

enum class Status : std::uint8_t { connecting, playing, reconnecting, ended };

// What the server said on joining.
struct Session {
  EntityId player = kNoEntity;  // which it stays for a spectator
  std::string level_name;
  std::uint64_t level_hash = 0;
  MovementRules movement;  // whose pace the mode may change
  Catalog catalog;
  std::shared_ptr<const NavMesh> nav;
  std::optional<net::Secret> secret;  // a spectator has none
  std::string match;                  // empty if it has no name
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

struct Drawn {
  // Between two snapshots. The client's own player is predicted, with corrections smoothed.
  EntityState state;
  Vec3 velocity{};      // metres a second
  float clip_time = 0;  // seconds into the clip: wrapped if it loops, and else held at its end
};

// What to show in one frame.
struct Picture {
  double tick = 0;                  // the moment that others are drawn at
  std::span<const Drawn> entities;  // in order of id
  // Those that are now due, once each and in order. One may name an entity that is out of sight.
  std::span<const Event> events;
};

// Over the last few seconds.
struct LinkQuality {
  float rtt_ms = 0;        // without the jitter
  float jitter_ms = 0;     // the range of the snapshots' travel times
  float loss_percent = 0;  // of snapshots
  float delay_ms = 0;      // of the interpolation
  float snapshots_per_second = 0;
  float bytes_per_second = 0;
  float prediction_error_m = 0;  // the worst of the last second
  float silence_ms = 0;          // since the last snapshot
};

// Counted from the end of the join.
struct Statistics {
  std::uint64_t snapshots = 0;
  std::uint64_t bytes_received = 0;  // UDP payload
  // Samples taken by the last update() or poll().
  std::vector<float> snapshot_ages_ms;
  std::vector<float> prediction_errors_m;
};

// One player's connection to a server. No call blocks.
class Client {
 public:
  // Starts to connect, and keeps trying for 10 s. Throws Error for unusable options.
  explicit Client(Options options);
  Client(Client&& other) noexcept;
  ~Client();

  // The one call to make each frame, at any frame rate. It receives, sends an input for each tick
  // that is due, and interpolates. A press that is shorter than a tick is sent once. The picture
  // lasts until the next call, and is empty until the status has reached `playing`.
  Picture update(const Input& wanted);
  // The same, but it calls `steer` for each tick that is due, with the picture as it then stands
  // and no events.
  Picture update(const std::function<Input(const Picture&)>& steer);

  // Instead of update(), for a program that draws nothing and keeps its own time.
  // Receives what has arrived, and gives its events at once. They last until the next call.
  std::span<const Event> poll();
  // Sends one tick's input and predicts its result. Call it at the session's tick rate.
  void send_input(const Input& input);

  // To the game's mode, once and in order. Returns false, and sends nothing, unless the client is
  // playing and no spectator. Throws Error for more than 400 bytes.
  bool send_message(std::string_view bytes);
  // From the mode: those that the last update() or poll() received.
  std::span<const std::string> messages() const;
  // The mode's latest. It is empty if it has shared none.
  const std::string& mode_state() const;

  // Frees the seat at once. The destructor does this too.
  void leave();
  // Closes the socket without a word, as a killed game does. Only the destructor may follow.
  void vanish() &&;

  Status status() const;
  // Why the status is `ended`.
  const std::string& end_reason() const;
  // Once the server has said that it is closing: the most seconds that the match has left.
  std::optional<float> closing_in() const;

  // These need the status to have reached `playing`. While it is `reconnecting` they stand still.
  const Session& session() const;
  Tick tick() const;                                // of the latest snapshot
  std::span<const EntityState> entities() const;    // as of the latest snapshot, in order of id
  std::string_view name_of(EntityId player) const;  // empty for a monster
  Place predicted_place() const;                    // of this client's own player
  // As the server last had them, and then as this client's later inputs will work them.
  const DoorStates& doors() const;
  int alert_level() const;  // from 1 to 4
  const Statistics& statistics() const;
  LinkQuality link_quality() const;
  std::span<const net::Thought> thoughts() const;  // only a spectator is told any

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace ghould::client
