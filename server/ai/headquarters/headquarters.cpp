#include "server/ai/headquarters/headquarters.h"

#include <utility>

namespace ghould {

using Standing = StaffMember::Standing;

Headquarters::Headquarters(World& world, const Rules& rules, StateRunner& runner)
    : world_(world),
      rules_(rules),
      runner_(runner),
      alert_(world, rules.headquarters),
      dispatcher_(world, rules.headquarters, runner, alert_, staff_),
      deployment_(rules.headquarters, runner) {}

void Headquarters::set_posts(std::vector<Post> exits, std::vector<Post> entrances,
                             Recruit recruit) {
  deployment_.set_exits(std::move(exits));
  dispatcher_.set_entrances(std::move(entrances), std::move(recruit));
}

void Headquarters::forget(AgentId agent) {
  bodies_.forget(agent);
  for (StaffMember& member : staff_) {
    if (member.agent == agent && member.body_to_report) {
      bodies_.release(*member.body_to_report);
    } else if (member.body_to_report == agent) {
      member.body_to_report.reset();
    }
  }
  std::erase_if(staff_, [&](const StaffMember& member) { return member.agent == agent; });
}

void Headquarters::note_hint(const Place& place, Cue cause) {
  alert_.disturb();
  dispatcher_.request_check(place, cause);
}

void Headquarters::note_intrusion(const Place& place, Cue cause) {
  disturbance_ = place;
  if (alert_.raise(cause == Cue::body ? Alert::kLockdown : Alert::kHunting, cause)) {
    dispatcher_.send_backup(place);
    if (cause == Cue::body) {
      dispatcher_.send_team(place, StaffMember::Origin::lockdown_team);
    }
  }
  dispatcher_.request_check(place, cause);
}

void Headquarters::step() {
  constexpr float kRedeploySeconds = 3;
  const Tick now = world_.now;
  if (!staff_.empty()) {
    bodies_.update(world_, runner_);
    deployment_.reserve(staff_.size());
  }
  bool someone_is_missing = false;
  // By index, because a report can bring reinforcements onto the list.
  for (std::size_t index = 0; index < staff_.size(); ++index) {
    StaffMember& member = staff_[index];
    someone_is_missing = someone_is_missing || member.standing == Standing::missing;
    if ((now + member.agent) % rules_.notice_interval == 0) {
      observe(member);
    }
    if (member.radio.is_ending(now) && runner_.monsters()[member.agent].is_alive()) {
      receive(index, member.radio.finish(now, rules_.headquarters.call_takes));
    } else if (is_overdue(member)) {
      member.standing = Standing::missing;
      const Place last_known = member.errand ? member.errand->place : member.last_heard_from;
      member.errand.reset();
      note_intrusion(last_known, Cue::missed_report);
    }
  }
  if (now % rules_.notice_interval == 0) {
    dispatcher_.dispatch();
  }
  alert_.decay(someone_is_missing);
  if (std::exchange(deployed_level_, alert_.level()) != alert_.level() || now >= next_deployment_) {
    deployment_.deploy(staff_, alert_.level(), disturbance_);
    next_deployment_ = now + rules_.ticks(kRedeploySeconds);
  }
}

bool Headquarters::is_overdue(const StaffMember& member) const {
  const Tick due =
      std::min(member.check_in_due, member.errand ? member.errand->deadline : ~Tick{0});
  return member.standing == Standing::present &&
         world_.now >= due + rules_.headquarters.missed_after;
}

void Headquarters::call(StaffMember& member, Cue kind, const Place& place) const {
  member.radio.queue({kind, place}, world_.now, rules_.headquarters.call_takes);
}

// What the guard notices, and so begins to report.
void Headquarters::observe(StaffMember& member) {
  constexpr float kNoticesDoorWithin = 3;
  const Mind guard = runner_.mind_of(member.agent);
  if (!guard.self.is_alive()) {
    if (member.body_to_report) {
      bodies_.release(*std::exchange(member.body_to_report, std::nullopt));
    }
    return;
  }
  watch_fight(member, guard);
  if (!member.body_to_report && (member.body_to_report = bodies_.claim_one_seen(guard))) {
    call(member, Cue::body, world_.nav.footing(world_.crowd[*member.body_to_report].place));
  }
  if (member.errand && dispatcher_.is_same_incident(guard.footing(), member.errand->place)) {
    const auto door = world_.nav.door_near(guard.footing(), kNoticesDoorWithin);
    if (door && world_.doors.history(*door).left_open_by_player) {
      world_.doors.note_discovered(*door);
      call(member, Cue::suspicious, guard.footing());
    }
  }
  if (member.errand && !guard.self.clue && !member.opponent) {
    call(member, Cue::nothing_found, guard.footing());
  }
  if (world_.now >= member.check_in_due) {
    call(member, Cue::check_in, guard.footing());
  }
  member.was_sent = member.was_sent && (member.errand || !guard.self.node().available);
}

void Headquarters::watch_fight(StaffMember& member, const Mind& guard) {
  const Pursuit& pursuit = guard.self.pursuit;
  const Tick backup_after = rules_.headquarters.backup_after;
  if (guard.target() == nullptr) {
    member.opponent = {};
    // A search is part of the chase, so ducking out of sight does not restart its clock.
    member.next_backup_call = guard.self.node().available ? 0 : member.next_backup_call;
    return;
  }
  alert_.disturb();
  if (std::exchange(member.opponent, pursuit.target) != pursuit.target ||
      member.radio.has_queued(Cue::sighting)) {
    call(member, Cue::sighting, pursuit.last_known);
  } else if (alert_.level() >= Alert::kHunting) {
    disturbance_ = pursuit.last_known;
    dispatcher_.follow_sighting(pursuit.last_known);
  }
  if (member.next_backup_call == 0) {
    member.next_backup_call = pursuit.since + backup_after;
  } else if (world_.now >= member.next_backup_call) {
    member.next_backup_call = world_.now + backup_after;
    call(member, Cue::backup, pursuit.last_known);
  }
}

void Headquarters::receive(std::size_t caller, const Radio::Call& call) {
  StaffMember& member = staff_[caller];
  const Mind guard = runner_.mind_of(member.agent);
  world_.emit(EventKind::radio, guard.self.id, static_cast<CueId>(call.kind));
  member.standing = Standing::present;
  member.last_heard_from = guard.footing();
  while (member.check_in_due <= world_.now) {
    member.check_in_due += rules_.headquarters.check_in_every;
  }
  if (call.kind == Cue::check_in) {
    return;
  }
  if (call.kind == Cue::nothing_found) {
    if (!guard.self.clue) {
      member.errand.reset();
    }
    if (!dispatcher_.has_open_checks()) {
      alert_.stand_down();
    }
    return;
  }
  member.errand.reset();
  if (call.kind == Cue::body && member.body_to_report) {
    const AgentId body = *std::exchange(member.body_to_report, std::nullopt);
    if (const auto dead = std::ranges::find(staff_, body, &StaffMember::agent);
        dead != staff_.end()) {
      dead->standing = Standing::found_dead;
      dead->errand.reset();
    }
  }
  if (call.kind != Cue::backup) {
    note_intrusion(call.place, call.kind);
    return;
  }
  dispatcher_.send_backup(call.place);
  if (!dispatcher_.has_help(member, call.place)) {
    dispatcher_.send_team(call.place, StaffMember::Origin::team);
  }
}

}  // namespace ghould
