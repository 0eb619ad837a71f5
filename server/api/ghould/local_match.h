#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "ghould/match.h"

namespace ghould::game {

// Each is the option of `ghould serve` with that name.
struct LocalMatchOptions {
  std::string level = "manor";  // a file, or the name of a bundled level
  std::string mode;             // empty leaves the choice to the level and the game
  std::string monsters;         // a folder of monster files to add
  std::uint64_t seed = 0;       // the same seed and calls give the same match
  int tick_rate = 30;           // from 10 to 120
};

// What a player wants. The default is to stand still.
struct Controls {
  // How fast, and how loudly, a player moves.
  enum class Gait : std::uint8_t { walk, sprint, crouch };

  Point move;              // Y is ignored, and a length of 1 or more is full speed
  Point aim;               // where to face and shoot, of any length; zero keeps the last aim
  Gait gait = Gait::walk;  // while moving
  bool shoot = false;      // these four are the buttons that are down
  bool strike = false;
  bool use = false;
  bool toss = false;
  float voice = 0;  // how loudly they are speaking, from 0 to 1
};

// Something that happened in a step.
struct Event {
  // Each says which of `other`, `word` and `number` it uses.
  enum class Kind : std::uint8_t {
    spawn,      // word: the type. A player's respawn is one too
    death,      // other: the killer, or kNobody
    leave,      // the subject is gone
    state,      // word: the state that a monster has entered
    animation,  // word: the clip; number: its speed
    cue,        // word: the sound
    arrive,     // word: the patrol point
    damage,     // other: the victim; word: their name; number: the health lost
    radio,      // word: the call
    alert,      // no subject; word: the cause; number: the new level
  };

  Kind kind = Kind::spawn;
  Id subject = kNobody;
  Id other = kNobody;
  std::string word;
  float number = 0;
};

// From the mode.
struct Message {
  Id to = kNobody;  // kNobody is everyone
  std::string bytes;
};

// A match that the game steps by itself, with no socket, clock or thread. It is for one thread at a
// time. A call that makes no sense throws a std::runtime_error that says why.
class GHOULD_PUBLIC LocalMatch {
 public:
  // Loads the level, which may take a long bake.
  explicit LocalMatch(const LocalMatchOptions& options = {});
  // Neither copied nor moved.
  LocalMatch(const LocalMatch&) = delete;
  LocalMatch& operator=(const LocalMatch&) = delete;
  // The mode ends with it.
  ~LocalMatch();

  // A new match with no players, on the level that is loaded. References to the old one are void.
  void restart(std::uint64_t seed);

  // They are at a spawn point at once, and the mode hears of it in the next step.
  Id add_player(std::string name);
  // The mode hears of it in the next step.
  void remove_player(Id player);
  // They hold until they are set again.
  void set_controls(Id player, const Controls& controls);
  // For Mode::on_message() in the next step, as if from that player's client.
  void send(Id player, std::string_view bytes);

  // One tick. What the mode throws comes out here, and ends the match.
  void step();
  // If so, it takes no more steps or players.
  bool has_ended() const;

  // Those of the last step, and of what was done just before it, in order.
  std::vector<Event> events() const;
  // What the mode sent in the last step.
  std::vector<Message> messages() const;
  // What the mode reported in the last step.
  std::vector<std::vector<Field>> results() const;
  // What the mode last shared.
  std::string mode_state() const;
  // Equal for two matches that had the same level, seed and calls.
  std::uint64_t hash() const;

  // All that a mode can ask and do.
  Match& match();
  // The same, for asking only.
  const Match& match() const;

 private:
  // Hidden, so that a game needs none of ghould's own dependencies.
  struct Insides;
  std::unique_ptr<Insides> insides_;
};

}  // namespace ghould::game
