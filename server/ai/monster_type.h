#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <typeinfo>
#include <vector>

#include "protocol/entity.h"
#include "server/world/crowd.h"

namespace ghould {

class Mind;

// An animation clip as one monster type plays it.
struct Clip {
  ClipId id = 0;
  float speed = 1;    // with the shortest and longest duration applied
  float seconds = 0;  // at that speed
  bool loops = false;
  std::optional<CueId> cue;
};

// What a monster does while it is in a state. One object serves every monster of a type, so
// whatever it needs to remember goes in the Monster.
class State {
 public:
  // A state reports how it is doing and never names its successor. The edges decide that.
  enum class Outcome : std::uint8_t { running, done };

  virtual ~State() = default;
  virtual void enter(Mind& mind) const = 0;
  // Runs straight after enter, then once in each notice interval, on arriving, and whenever
  // Mind::wake_by has asked for it.
  virtual Outcome tick(Mind& mind) const = 0;
  // Also runs when the monster dies or is removed.
  virtual void exit(Mind& mind) const = 0;
  // Runs in place of enter when a live tuning has put it where a state of its kind was.
  virtual void take_over(Mind& /*mind*/) const {}
  virtual const std::type_info& kind() const { return typeid(*this); }
  virtual bool does_harm() const { return false; }
  virtual bool patrols() const { return false; }
};

class Condition {
 public:
  virtual ~Condition() = default;
  virtual bool holds(Mind& mind, State::Outcome outcome) const = 0;
};

using StateId = std::uint16_t;

struct Clause {
  std::shared_ptr<const Condition> condition;
  std::string words;  // such as "it has a target"
};

struct Edge {
  std::vector<Clause> clauses;  // all must hold
  StateId to = 0;
  std::string origin;  // "file:line"
};

struct StateNode {
  std::string name;
  std::shared_ptr<const State> state;
  std::vector<Edge> edges;  // the first that holds is taken
  bool dormant = false;     // it notices and touches nobody
  bool invulnerable = false;
  bool holds_target = false;  // it forgets nobody until the state is done
  bool available = false;     // headquarters may send it on an errand
};

// Names one edge of a type.
using EdgeCode = std::uint32_t;
constexpr EdgeCode kNoEdge = 0;

constexpr EdgeCode code_of(StateId from, std::size_t edge) {
  return EdgeCode{from} << 16U | static_cast<EdgeCode>(edge + 1);
}

struct Sight {
  float range = 0;
  float cone_cosine = 0;  // of the angle to each side
};

// Within these it perceives players through walls.
struct Circles {
  float engage = 0;     // to take a target
  float disengage = 0;  // to keep one
};

struct Ears {
  float keenness = 1;  // multiplies the range of a noise
  float quietest = 0;  // the least range of a noise that it heeds
  bool heeds_monsters = false;
  bool hunts = false;  // to hear a player is to perceive them
};

// How long a monster holds on to a target that it cannot perceive or reach.
struct Persistence {
  Tick relentless_for = 0;
  Tick forget_after = 0;
  Tick ignore_unreachable_for = 0;
};

struct Touch {
  std::uint16_t damage = 0;
  Tick interval = 0;
  float reach = 0;  // between the two bodies
};

struct MonsterType {
  Crowd::Build build() const { return {radius, opens_doors, headroom}; }
  BodySize size() const { return {radius, headroom}; }
  const Edge& edge(EdgeCode code) const { return states[code >> 16U].edges[(code & 0xFFFFU) - 1]; }

  std::string name;
  TypeId id = 0;
  std::uint16_t health = 0;
  float radius = 0;
  float height = 0;
  float headroom = 0;  // its height if its file states one, and otherwise 0
  float eye_height = 0;
  bool opens_doors = false;
  bool is_staff = false;  // it reports to headquarters, and takes its orders
  std::optional<Sight> sight;
  Circles circles;
  std::optional<Ears> ears;
  Persistence persistence;
  std::optional<Touch> touch;
  std::vector<StateNode> states;
  StateId first_state = 0;
};

}  // namespace ghould
