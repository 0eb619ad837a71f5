#include "server/ai/headquarters/dispatcher.h"

#include <algorithm>
#include <limits>

namespace ghould {
namespace {

constexpr std::size_t kMostWaitingChecks = 32;
constexpr float kAnywhere = std::numeric_limits<float>::infinity();

bool is_serious(Cue cause) {
  return cause != Cue::noise && cause != Cue::camera;
}

}  // namespace

Dispatcher::Dispatcher(World& world, const HeadquartersRules& rules, StateRunner& runner,
                       Alert& alert, std::vector<StaffMember>& staff)
    : world_(world), rules_(rules), runner_(runner), alert_(alert), staff_(staff) {
  waiting_.reserve(kMostWaitingChecks);
}

void Dispatcher::set_entrances(std::vector<Post> entrances, Recruit recruit) {
  entrances_ = std::move(entrances);
  recruit_ = std::move(recruit);
}

void Dispatcher::enlist(AgentId agent, StaffMember::Origin origin) {
  staff_.push_back({.agent = agent,
                    .origin = origin,
                    .check_in_due = world_.now + rules_.check_in_every,
                    .last_heard_from = world_.crowd[agent].place});
  candidates_.reserve(staff_.capacity());
}

bool Dispatcher::is_same_incident(const Place& one, const Place& other) const {
  constexpr float kOneStorey = 2;
  return glm::distance(one.position, other.position) < rules_.same_incident_within &&
         std::abs(one.position.y - other.position.y) < kOneStorey;
}

void Dispatcher::request_check(const Place& place, Cue cause) {
  for (StaffMember& member : staff_) {
    if (member.errand && is_same_incident(member.errand->place, place)) {
      // One who has finished looking, or cannot answer, is left to their report.
      if (const Mind guard = runner_.mind_of(member.agent);
          guard.self.is_alive() && guard.self.clue) {
        if (const auto length = walk_towards(guard, place)) {
          send(member, place, *length);
          return;
        }
      }
    }
  }
  const auto known = std::ranges::find_if(
      waiting_, [&](const Check& check) { return is_same_incident(check.place, place); });
  if (known != waiting_.end()) {
    *known = {place, is_serious(known->cause) ? known->cause : cause, world_.now};
    return;
  }
  if (waiting_.size() == kMostWaitingChecks) {
    waiting_.erase(waiting_.begin());
  }
  waiting_.push_back({place, cause, world_.now});
}

void Dispatcher::follow_sighting(const Place& place) {
  for (Check& check : waiting_) {
    if (check.cause == Cue::sighting && is_same_incident(check.place, place)) {
      check.place = place;
    }
  }
}

bool Dispatcher::has_open_checks() const {
  return !waiting_.empty() || std::ranges::any_of(staff_, [](const StaffMember& member) {
    return member.errand.has_value();
  });
}

// A check that nobody can take goes to the back, so that it holds up no other.
void Dispatcher::dispatch() {
  if (waiting_.empty()) {
    return;
  }
  const Check check = waiting_.front();
  waiting_.erase(waiting_.begin());
  if (!try_to_answer(check) && world_.now - check.since < rules_.level_2_falls_after) {
    waiting_.push_back(check);
  }
}

bool Dispatcher::try_to_answer(const Check& check) {
  if (const auto nearest = nearest_free(check.place, kAnywhere)) {
    send(*nearest->member, check.place, nearest->distance);
    alert_.raise(Alert::kChecking, check.cause);
    return true;
  }
  if (is_watched(check.place)) {
    return false;
  }
  return (alert_.level() >= Alert::kHunting && is_serious(check.cause) &&
          send_team(check.place, StaffMember::Origin::team)) ||
         is_being_searched(check.place);
}

// By a guard who lost the player there, and so has no errand.
bool Dispatcher::is_being_searched(const Place& place) const {
  return std::ranges::any_of(staff_, [&](const StaffMember& member) {
    const Monster& guard = runner_.monsters()[member.agent];
    return guard.is_alive() && guard.clue && is_same_incident(guard.clue->place, place);
  });
}

// Whether a guard near there has a player in hand. That guard calls for backup in their own time.
bool Dispatcher::is_watched(const Place& place) const {
  return std::ranges::any_of(staff_, [&](const StaffMember& member) {
    const Mind guard = runner_.mind_of(member.agent);
    return guard.self.is_alive() && guard.target() != nullptr &&
           glm::distance(guard.position(), place.position) < rules_.backup_within;
  });
}

std::optional<float> Dispatcher::walk_length(const Place& from, const Place& to, bool opens_doors) {
  const Place goal = world_.nav.for_size(world_.nav.size_of(from), to, world_.doors.states());
  if (!world_.crowd.reach().connects({world_.nav.room_of(from), opens_doors},
                                     world_.nav.room_of(goal))) {
    return std::nullopt;
  }
  return world_.crowd.router().plan_route(from, goal, opens_doors, scratch_);
}

// To the place or, if that is out of reach, as a crate is, to floor that is close enough to it.
std::optional<float> Dispatcher::walk_towards(const Mind& guard, const Place& place) {
  const Place goal = guard.nearest_in_reach(place);
  if (glm::distance(goal.position, place.position) > rules_.same_incident_within) {
    return std::nullopt;
  }
  return walk_length(guard.footing(), goal, guard.self.type->opens_doors);
}

bool Dispatcher::is_free(const StaffMember& member) const {
  const Monster& guard = runner_.monsters()[member.agent];
  return !member.errand && member.standing == StaffMember::Standing::present && guard.is_alive() &&
         guard.node().available && !guard.clue;
}

// Nearest by walking. No walk is shorter than the straight line, so few routes are needed.
std::optional<Dispatcher::Candidate> Dispatcher::nearest_free(const Place& place, float within) {
  constexpr int kMostRoutes = 8;
  candidates_.clear();
  for (StaffMember& member : staff_) {
    const float distance =
        glm::length(plan(world_.crowd[member.agent].place.position - place.position));
    if (distance < within && is_free(member)) {
      candidates_.push_back({&member, distance});
    }
  }
  const auto can_come = [&](const StaffMember& member) {
    return is_free(member) && runner_.mind_of(member.agent).can_reach(place);
  };
  if (!candidates_.empty() && std::ranges::any_of(staff_, can_come)) {
    std::erase_if(candidates_,
                  [&](const Candidate& candidate) { return !can_come(*candidate.member); });
  }
  std::optional<Candidate> nearest;
  for (int routes = 0; routes < kMostRoutes && !candidates_.empty(); ++routes) {
    const auto next = std::ranges::min_element(candidates_, {}, &Candidate::distance);
    if (next->distance >= within) {
      break;
    }
    if (const auto length = walk_towards(runner_.mind_of(next->member->agent), place);
        length && *length < within) {
      nearest = {next->member, within = *length};
    }
    next->distance = kAnywhere;
  }
  return nearest;
}

void Dispatcher::send(StaffMember& member, const Place& place, float distance) {
  const auto walk = static_cast<Tick>(distance / rules_.errand_stride);
  member.errand = {place, world_.now + walk + rules_.errand_allowance};
  member.was_sent = true;
  runner_.mind_of(member.agent).self.clue = {place, world_.now, Clue::Source::errand};
  runner_.wake(member.agent);
}

void Dispatcher::send_backup(const Place& place) {
  for (std::uint32_t sent = 0; sent < rules_.backup_size; ++sent) {
    const auto nearest = nearest_free(place, rules_.backup_within);
    if (!nearest) {
      break;
    }
    send(*nearest->member, place, nearest->distance);
  }
}

bool Dispatcher::has_help(const StaffMember& caller, const Place& place) const {
  return std::ranges::any_of(staff_, [&](const StaffMember& member) {
    const Mind guard = runner_.mind_of(member.agent);
    const Vec3 bound_for = member.errand ? member.errand->place.position : guard.position();
    const bool helps = member.was_sent || (caller.was_sent && guard.target() != nullptr);
    return &member != &caller && helps && guard.self.is_alive() &&
           glm::distance(bound_for, place.position) < rules_.backup_within;
  });
}

bool Dispatcher::send_team(const Place& place, StaffMember::Origin origin) {
  const auto sent = static_cast<std::uint32_t>(
      std::ranges::count(staff_, StaffMember::Origin::team, &StaffMember::origin));
  if (origin == StaffMember::Origin::team &&
      sent + rules_.team_size > rules_.most_teams * rules_.team_size) {
    return false;
  }
  const Post* nearest = nullptr;
  float shortest = kAnywhere;
  for (const Post& entrance : entrances_) {
    // An entrance with no way to the place is a last resort.
    constexpr float kNoWay = 1e6F;
    const float length =
        walk_length(entrance.place, place, entrance.type->opens_doors).value_or(kNoWay);
    if (length < shortest) {
      shortest = length;
      nearest = &entrance;
    }
  }
  for (std::uint32_t member = 0; nearest != nullptr && member < rules_.team_size; ++member) {
    enlist(recruit_(*nearest), origin);
    send(staff_.back(), place, shortest);
  }
  return nearest != nullptr;
}

}  // namespace ghould
