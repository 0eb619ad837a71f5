#pragma once

#include <span>
#include <vector>

#include "server/ai/headquarters/alert.h"
#include "server/ai/headquarters/bodies.h"
#include "server/ai/headquarters/deployment.h"
#include "server/ai/headquarters/dispatcher.h"

namespace ghould {

// Hears the staff's reports and the security systems, and keeps the alert level. It gives orders by
// setting a guard's clue and duty, which the guard's own states then act on.
class Headquarters {
 public:
  Headquarters(World& world, const Rules& rules, StateRunner& runner);

  void set_posts(std::vector<Post> exits, std::vector<Post> entrances, Recruit recruit);
  void enlist(AgentId agent) { dispatcher_.enlist(agent, StaffMember::Origin::level); }
  // Call it before a monster or a body is taken out of the match. Nobody will miss it.
  void forget(AgentId agent);

  // A noise or a camera's glimpse: worth a look.
  void note_hint(const Place& place, Cue cause);
  // Sure news of an intruder.
  void note_intrusion(const Place& place, Cue cause);

  void step();

  int alert_level() const { return alert_.level(); }

 private:
  void observe(StaffMember& member);
  void watch_fight(StaffMember& member, const Mind& guard);
  void call(StaffMember& member, Cue kind, const Place& place) const;
  void receive(std::size_t caller, const Radio::Call& call);
  bool is_overdue(const StaffMember& member) const;

  World& world_;
  const Rules& rules_;
  StateRunner& runner_;
  std::vector<StaffMember> staff_;
  Alert alert_;
  Dispatcher dispatcher_;
  Deployment deployment_;
  UnreportedBodies bodies_;
  Place disturbance_;
  int deployed_level_ = Alert::kCalm;
  Tick next_deployment_ = 0;
};

}  // namespace ghould
