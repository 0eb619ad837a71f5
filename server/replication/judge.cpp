#include "server/replication/judge.h"

#include <algorithm>

namespace ghould {
namespace {

// What has been seen or heard stays known this long, which also spares judging it again.
constexpr float kLingerSeconds = 1;
// What is hidden is judged this often. Fixtures, and all beyond kNear, are judged more rarely.
constexpr float kJudgeEverySeconds = 0.1F;
constexpr float kNear = 50;
constexpr Tick kRarerWhenFar = 3;

float range_of(std::uint32_t cue, const Rules& rules) {
  switch (static_cast<Cue>(cue)) {
    case Cue::shot:
      return rules.player.gun.noise;
    case Cue::door_opens:
    case Cue::door_shuts:
      return rules.noise.door;
    case Cue::alarm:
      return rules.noise.alarm;
    default:
      return rules.interest.cry;
  }
}

bool is_fixture(Role role) {
  return role == Role::door || role == Role::camera || role == Role::alarm;
}

}  // namespace

Judge::Judge(const Match& match, const Player& player, bool is_afresh, Sightlines& scratch)
    : lookout_(match, player, scratch),
      rules_(match.rules()),
      player_(player),
      now_(match.tick()),
      linger_(rules_.ticks(kLingerSeconds)),
      is_afresh_(is_afresh) {
  const Tick interval = std::max(1U, rules_.ticks(kJudgeEverySeconds));
  turn_ = (now_ + player.id) / interval;
  is_turn_ = is_afresh || (now_ + player.id) % interval == 0;
}

Tick Judge::known_until(const Scene::Item& item, Tick before, Cover& cover) {
  if (item.is_always_known()) {
    return now_ + linger_;
  }
  if (before > now_ || !(is_turn_ || item.cannot_wait())) {
    return before;
  }
  const float distance_squared = length_squared(item.position - player_.place.position);
  const bool is_rare = distance_squared >= kNear * kNear || is_fixture(item.role);
  const bool is_due = !is_rare || (turn_ + item.record.id) % kRarerWhenFar == 0 || before > 0 ||
                      is_afresh_ || item.cannot_wait();
  return is_due && is_perceived(item, distance_squared, cover) ? now_ + linger_ : 0;
}

Tick Judge::known_until(const Scene::Item& subject, Tick before, const Event& event) const {
  const bool hurts = event.kind == EventKind::damage && event.other == player_.id;
  // Following a sound is dear, and gains nothing if its maker will be known for a while anyway.
  const bool is_heard = event.kind == EventKind::cue && before <= now_ + linger_ / 2 &&
                        lookout_.could_hear(subject, range_of(event.value, rules_));
  return hurts || is_heard ? now_ + linger_ : before;
}

bool Judge::is_perceived(const Scene::Item& item, float distance_squared, Cover& cover) {
  // A door is known well before the player can touch it, because their prediction depends on it.
  constexpr float kDoorAtHand = 6;
  if (distance_squared >= rules_.interest.view * rules_.interest.view) {
    return false;
  }
  const bool walks = item.step != Vec3(0) && item.role != Role::projectile;
  return (item.role == Role::door && distance_squared < kDoorAtHand * kDoorAtHand) ||
         lookout_.could_see(item, distance_squared < kNear * kNear ? 1 : 2, cover) ||
         (walks && lookout_.could_hear(item, rules_.interest.footsteps));
}

}  // namespace ghould
