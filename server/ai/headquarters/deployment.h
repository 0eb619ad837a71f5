#pragma once

#include <vector>

#include "server/ai/headquarters/alert.h"
#include "server/ai/headquarters/staff.h"
#include "server/ai/state_runner.h"

namespace ghould {

// Gives the staff the standing duties that the alert level calls for.
class Deployment {
 public:
  Deployment(const HeadquartersRules& rules, StateRunner& runner)
      : rules_(rules), runner_(runner) {}

  void set_exits(std::vector<Post> exits) { exits_ = std::move(exits); }
  void reserve(std::size_t staff_count) { unassigned_.reserve(staff_count); }

  // Teams that are no longer needed go back to where they entered, and leave the match there.
  void deploy(std::vector<StaffMember>& staff, int alert_level, const Place& disturbance);

 private:
  struct Guard {
    const StaffMember* member = nullptr;
    float rank = 0;
  };

  void assign_nearest(std::size_t count, const Duty& duty);
  void withdraw_teams(std::vector<StaffMember>& staff);

  const HeadquartersRules& rules_;
  StateRunner& runner_;
  std::vector<Post> exits_;
  std::vector<Guard> unassigned_;
};

}  // namespace ghould
