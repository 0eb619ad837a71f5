#include "server/ai/headquarters/deployment.h"

#include <algorithm>
#include <cmath>

namespace ghould {

void Deployment::deploy(std::vector<StaffMember>& staff, int alert_level,
                        const Place& disturbance) {
  const bool on_alert = alert_level >= Alert::kHunting;
  const bool lockdown = alert_level == Alert::kLockdown;
  const Duty patrol{Duty::Kind::patrol_near, disturbance};
  unassigned_.clear();
  for (const StaffMember& member : staff) {
    Monster& guard = runner_.mind_of(member.agent).self;
    const bool is_reinforcement = member.origin != StaffMember::Origin::level;
    guard.keenness = on_alert ? rules_.keenness_on_alert : 1;
    guard.duty = is_reinforcement ? patrol : Duty{};
    // Short of a lockdown, those who hold a post keep it.
    if (guard.is_alive() && !is_reinforcement && (lockdown || guard.route.count > 0)) {
      unassigned_.push_back({&member});
    }
  }
  if (!on_alert) {
    withdraw_teams(staff);
    return;
  }

  const auto share_of_all = [all = static_cast<float>(unassigned_.size())](float share) {
    return static_cast<std::size_t>(std::round(all * share));
  };
  const std::size_t at_exits = lockdown ? share_of_all(rules_.level_4_share_at_exits) : 0;
  for (std::size_t exit = 0; exit < exits_.size(); ++exit) {
    const std::size_t count = (at_exits + exits_.size() - 1 - exit) / exits_.size();
    assign_nearest(count, {Duty::Kind::hold, exits_[exit].place, exits_[exit].facing});
  }
  assign_nearest(share_of_all(lockdown ? rules_.level_4_share_near : rules_.level_3_share_near),
                 patrol);
}

void Deployment::assign_nearest(std::size_t count, const Duty& duty) {
  for (Guard& guard : unassigned_) {
    guard.rank =
        glm::distance(runner_.mind_of(guard.member->agent).position(), duty.place.position);
  }
  const auto rest =
      unassigned_.end() - static_cast<std::ptrdiff_t>(std::min(count, unassigned_.size()));
  std::ranges::nth_element(unassigned_, rest, std::greater{}, [](const Guard& guard) {
    return std::pair{guard.rank, guard.member->agent};
  });
  for (const Guard& guard : std::span(rest, unassigned_.end())) {
    runner_.mind_of(guard.member->agent).self.duty = duty;
  }
  unassigned_.erase(rest, unassigned_.end());
}

void Deployment::withdraw_teams(std::vector<StaffMember>& staff) {
  constexpr float kAtTheEntrance = 2;
  std::erase_if(staff, [&](const StaffMember& member) {
    const Mind guard = runner_.mind_of(member.agent);
    if (member.origin != StaffMember::Origin::team || !guard.self.is_alive()) {
      return false;
    }
    guard.self.duty = {Duty::Kind::hold, guard.self.home, guard.self.home_facing};
    const bool leaves = guard.self.node().available && !member.errand && member.radio.is_silent() &&
                        glm::distance(guard.position(), guard.self.home.position) < kAtTheEntrance;
    if (leaves) {
      runner_.remove(member.agent);
    }
    return leaves;
  });
}

}  // namespace ghould
