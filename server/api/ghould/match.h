#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "ghould/basics.h"

namespace ghould::game {

// The longest state that a mode can share, in bytes.
constexpr std::size_t kMostStateBytes = 4096;
// The longest message between a mode and a client, in bytes, either way.
constexpr std::size_t kMostMessageBytes = 400;

// Something in a match, as it is now.
struct Entity {
  // A thing is what a mode has put there, such as a pickup.
  enum class Kind : std::uint8_t { player, monster, door, thing };

  Id id = kNobody;
  Kind kind = Kind::player;
  std::string name;
  std::string type;        // "player", "door", or a monster's or a thing's type
  Point position;          // of its feet
  float facing = 0;        // degrees about Y: 0 looks along +Z, and 90 along +X
  int health = 0;          // 0 is dead
  std::string state;       // a monster's, or "open" or "shut"
  bool holds_use = false;  // whether a living player is holding the use button down
};

// One of a level's markers, on the floor.
struct Marker {
  std::string name;
  std::string type;
  Point position;
  float facing = 0;  // as an entity's
};

// One value of a result.
struct Field {
  std::string key;
  std::variant<std::string, std::int64_t, double, bool> value;
};

// What a mode can ask of its match and do to it. A call that makes no sense, such as one for an id
// of the wrong kind, throws a std::runtime_error that says why. One for a player, monster or
// thing that is gone does nothing.
class GHOULD_PUBLIC Match {
 public:
  // How many steps have begun.
  virtual Tick tick() const = 0;
  // Ticks a second.
  virtual int tick_rate() const = 0;
  // The nearest whole number of ticks.
  Tick ticks(double seconds) const { return static_cast<Tick>(std::lround(seconds * tick_rate())); }
  // From 0 up to 1, out of the match's seed. A mode may use no other chance, and no clock.
  virtual double random() = 0;

  // The dead too, in order of id.
  virtual std::vector<Id> all(Entity::Kind kind) const = 0;
  // Nothing if it is gone.
  virtual std::optional<Entity> find(Id id) const = 0;
  // Of a kind such as "pickup" or "exit". One with no place of its own is put anywhere, anew.
  virtual std::vector<Marker> markers(std::string_view kind) = 0;
  // Anywhere on the largest connected floor.
  virtual Point random_point() = 0;
  // From 1 to 4.
  virtual int alert_level() const = 0;
  // Whether no wall, curtain or shut door is between two points.
  virtual bool can_see(Point from, Point to) const = 0;
  // The corners of a player's shortest walk, through doors, or none if there is no such walk.
  virtual std::vector<Point> path(Point from, Point to) = 0;

  // On the floor near `at`, with the patrol points that have no route. An empty name is made up.
  // A type of a size that no marker in the level has walks as the nearest size that one has.
  virtual Id spawn_monster(std::string_view type, Point at, float facing = 0,
                           std::string name = "") = 0;
  // Its type must have been added with add_thing_type(). Every client is told of every thing.
  virtual Id spawn_thing(std::string_view type, Point at, std::string name = "") = 0;
  // A monster or a thing.
  virtual void remove(Id id) = 0;
  // A player or a monster, as a blow from `attacker` does. It hurts the safe too, but not the dead.
  virtual void hurt(Id victim, int damage, Id attacker = kNobody) = 0;
  // Monsters within `range` metres of walking hear it. It gives `maker` away, if that is a player.
  virtual void make_noise(Point at, float range, Id maker = kNobody) = 0;
  // With the noise of a door. One does not shut on someone who stands in it.
  virtual void set_door(Id door, bool open) = 0;
  // As the tick ends, the monsters, doors and alert are as they began, and there are no things.
  virtual void reset_level() = 0;

  // Gives a player a new life at the next spawn point. Nobody comes back to life otherwise.
  virtual void respawn(Id player) = 0;
  // Gives a dead player a new life where they lie, with this share of full health.
  virtual void revive(Id player, double health_share = 1) = 0;
  // To the floor near `to`.
  virtual void teleport(Id player, Point to) = 0;
  // Multiplies a player's speeds by 0 to 4, until it is set again. Their client predicts with it.
  virtual void set_speed(Id player, float factor) = 0;
  // While a player is safe, monsters neither notice nor hurt them.
  virtual void set_safe(Id player, bool is_safe) = 0;
  // Takes a player out of the match at once, and their client after its last messages.
  virtual void kick(Id player) = 0;

  // Every client has the latest, a late joiner too. It is sent when it changes.
  virtual void share_state(std::string_view bytes) = 0;
  // Once and in order, to a player's client if it is connected.
  virtual void send(Id player, std::string_view bytes) = 0;
  // The same, to every client.
  virtual void broadcast(std::string_view bytes) = 0;
  // One line in the server's log, and in a trace. A balance run reads "won", "seconds" and
  // "catches".
  virtual void report(std::vector<Field> result) = 0;
  // This tick is the last. The clients are then told that the match is over.
  virtual void end() = 0;

 protected:
  // Only ghould makes and ends one.
  ~Match() = default;
};

}  // namespace ghould::game
