#pragma once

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
  void spawn(Monster monster);
  // It leaves a body.
  void kill(AgentId agent);
  void remove(AgentId agent);

  void think();
  void wake(AgentId agent) { wake_ticks_[agent] = world_.now; }

  // By AgentId. A removed monster has no id.
  std::span<const Monster> monsters() const { return monsters_; }

 private:
  Mind mind_of(AgentId agent) {
    return {world_, rules_, monsters_[agent], agent, wake_ticks_[agent]};
  }
  void stop(AgentId agent);
  void think(AgentId agent);

  World& world_;
  const Rules& rules_;
  std::vector<Monster> monsters_;
  std::vector<Tick> wake_ticks_;
  std::vector<AgentId> due_;
};

}  // namespace ghould
