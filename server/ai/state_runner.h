#pragma once

#include <deque>
#include <span>
#include <vector>

#include "server/ai/mind.h"

namespace ghould {

// Holds the monsters of a match and runs each one's state graph.
//
// A monster thinks once in each notice interval, on a tick that depends on its index, and on any
// tick that it has asked for. Timers are exact, and most ticks cost it one comparison.
class StateRunner {
 public:
  StateRunner(World& world, const Rules& rules) : world_(world), rules_(rules) {}

  // `monster` needs its type, id, random stream, home and route.
  AgentId spawn(Monster monster);
  // These two do nothing to the dead or the invulnerable. A kill leaves a body.
  void hurt(AgentId agent, EntityId attacker_id, PlayerRef attacker, std::uint16_t damage);
  void kill(AgentId agent, EntityId killer);
  void remove(AgentId agent);

  // It carries on in the state of the same name, with its share of health. It enters that state
  // afresh if that is of another kind or its body has changed, and the first if there is none.
  void change_type(AgentId agent, const MonsterType& next);
  // From now on, that monster writes down why it does what it does. `testimony` must outlive it.
  void call_witness(AgentId agent, Testimony& testimony) {
    witness_ = agent;
    testimony_ = &testimony;
  }
  std::optional<AgentId> witness() const { return witness_; }

  void think();
  void wake(AgentId agent) {
    if (monsters_[agent].is_alive()) {
      wake_ticks_[agent] = world_.now;
    }
  }

  // By AgentId. A removed monster has no id.
  std::span<const Monster> monsters() const { return monsters_; }

  // Of all that have spawned; 0 if none has ears.
  float keenest_ears() const { return keenest_ears_; }
  float widest_radius() const { return widest_radius_; }
  // In order of death. Headquarters takes them.
  std::vector<AgentId>& new_bodies() { return new_bodies_; }
  Mind mind_of(AgentId agent) {
    return {world_,
            rules_,
            monsters_[agent],
            agent,
            wake_ticks_[agent],
            agent == witness_ ? testimony_ : nullptr};
  }

 private:
  void note_type(const MonsterType& type);
  void stop(AgentId agent);
  void think(AgentId agent);

  World& world_;
  const Rules& rules_;
  std::vector<Monster> monsters_;
  std::vector<Tick> wake_ticks_;
  std::vector<AgentId> due_;
  float keenest_ears_ = 0;
  float widest_radius_ = 0;
  std::vector<AgentId> new_bodies_;
  std::deque<std::pair<AgentId, Tick>> vacated_;
  std::optional<AgentId> witness_;
  Testimony* testimony_ = nullptr;
};

}  // namespace ghould
