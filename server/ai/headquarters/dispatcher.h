#pragma once

#include <functional>
#include <vector>

#include "server/ai/headquarters/alert.h"
#include "server/ai/headquarters/staff.h"
#include "server/ai/state_runner.h"

namespace ghould {

// Adds a monster to the match.
using Recruit = std::function<AgentId(const Post&)>;

// Decides who goes where: errands, backup and reinforcements.
class Dispatcher {
 public:
  Dispatcher(World& world, const HeadquartersRules& rules, StateRunner& runner, Alert& alert,
             std::vector<StaffMember>& staff);

  void set_entrances(std::vector<Post> entrances, Recruit recruit);
  void enlist(AgentId agent, StaffMember::Origin origin);

  // A guard who is checking near there already takes it on. Otherwise it waits for dispatch().
  void request_check(const Place& place, Cue cause);
  // A sighting that is still waiting for someone to check it moves with the player.
  void follow_sighting(const Place& place);
  bool is_same_incident(const Place& one, const Place& other) const;
  bool has_open_checks() const;
  void dispatch();

  // Sends free guards who are nearby.
  void send_backup(const Place& place);
  // Whether another guard has been sent there, or the caller was sent and has joined another.
  bool has_help(const StaffMember& caller, const Place& place) const;
  // Returns false if there is no entrance, or the cap has been reached.
  bool send_team(const Place& place, StaffMember::Origin origin);

 private:
  struct Check {
    Place place;
    Cue cause = Cue::noise;
    Tick since = 0;
  };
  struct Candidate {
    StaffMember* member = nullptr;
    float distance = 0;  // of walking
  };

  bool is_being_searched(const Place& place) const;
  bool is_watched(const Place& place) const;
  std::optional<float> walk_length(const Place& from, const Place& to, bool opens_doors);
  std::optional<float> walk_towards(const Mind& guard, const Place& place);
  bool is_free(const StaffMember& member) const;
  std::optional<Candidate> nearest_free(const Place& place, float within);
  void send(StaffMember& member, const Place& place, float distance);
  bool try_to_answer(const Check& check);

  World& world_;
  const HeadquartersRules& rules_;
  StateRunner& runner_;
  Alert& alert_;
  std::vector<StaffMember>& staff_;
  std::vector<Post> entrances_;
  Recruit recruit_;
  std::vector<Check> waiting_;
  std::vector<Candidate> candidates_;
  Corridor scratch_;
};

}  // namespace ghould
