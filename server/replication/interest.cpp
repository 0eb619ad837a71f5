#include "server/replication/interest.h"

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

bool is_perceived(const Scene::Item& item, const Rules& rules, Lookout& lookout, bool is_near) {
  // A door is known well before the player can touch it, because their prediction depends on it.
  constexpr float kDoorAtHand = 6;
  if (item.role == Role::door && glm::distance(item.position, lookout.position()) < kDoorAtHand) {
    return true;
  }
  const bool walks = item.step != Vec3(0) && item.role != Role::projectile;
  return lookout.could_see(item, is_near ? 1 : 2) ||
         (walks && lookout.could_hear(item.position, rules.interest.footsteps));
}

// Projectiles are too quick to wait for their turn, and a spawn's event would be gone by then.
bool cannot_wait(const Scene::Item& item) {
  return item.role == Role::projectile || item.is_new;
}

template <typename Entries>
bool has_id(const Entries& entries, EntityId id) {
  return std::ranges::binary_search(entries, id, {}, &Entries::value_type::id);
}

}  // namespace

void Interest::update(const Match& match, const Scene& scene, Lookout& lookout,
                      std::vector<Scene::Item>& items, std::vector<Event>& events) {
  constexpr float kLeap = 2;
  const Rules& rules = match.stage().rules();
  const Tick now = match.tick();
  const Tick interval = std::max(1U, rules.ticks(kJudgeEverySeconds));
  const Tick linger = rules.ticks(kLingerSeconds);
  // After a join or a respawn, nothing can wait for its turn.
  const bool judge_all =
      !last_position_ || glm::distance(*last_position_, lookout.position()) > kLeap;
  last_position_ = lookout.position();
  reveal_by_events(match, scene, lookout);

  known_before_.swap(known_);
  known_.clear();
  items.clear();
  auto before = known_before_.begin();
  for (const Scene::Item& item : scene.items()) {
    const EntityId id = item.record.id;
    before = std::find_if(before, known_before_.end(),
                          [&](const Known& known) { return known.id >= id; });
    const bool was_known = before != known_before_.end() && before->id == id;
    Tick until = item.role == Role::player || item.role == Role::thing ? now + linger
                 : was_known                                           ? before->until
                                                                       : 0;
    if (const float distance_squared = length_squared(item.position - lookout.position());
        until <= now && distance_squared < rules.interest.view * rules.interest.view) {
      const bool is_near = distance_squared < kNear * kNear;
      const Tick period = is_near && !is_fixture(item.role) ? interval : interval * kRarerWhenFar;
      const bool is_due = judge_all || was_known || cannot_wait(item) || (now + id) % period == 0;
      until = is_due && is_perceived(item, rules, lookout, is_near) ? now + linger : 0;
    }
    if (until > now) {
      known_.push_back({id, until});
      items.push_back(item);
    }
  }

  events.clear();
  std::ranges::copy_if(match.events(), std::back_inserter(events),
                       [&](const Event& event) { return concerns(match, event); });
}

// A sound gives its maker away to those who hear it, and a blow to its victim.
void Interest::reveal_by_events(const Match& match, const Scene& scene, Lookout& lookout) {
  const Rules& rules = match.stage().rules();
  for (const Event& event : match.events()) {
    const bool is_sound = event.kind == EventKind::cue;
    const Scene::Item* item =
        is_sound || event.kind == EventKind::damage ? scene.find(event.subject) : nullptr;
    if (item != nullptr &&
        (is_sound ? lookout.could_hear(item->position, range_of(event.value, rules))
                  : event.other == lookout.player_id())) {
      reveal(event.subject, match.tick() + rules.ticks(kLingerSeconds));
    }
  }
}

void Interest::reveal(EntityId id, Tick until) {
  const auto place = std::ranges::lower_bound(known_, id, {}, &Known::id);
  if (place != known_.end() && place->id == id) {
    place->until = until;
  } else {
    known_.insert(place, {id, until});
  }
}

bool Interest::concerns(const Match& match, const Event& event) const {
  switch (event.kind) {
    case EventKind::alert:
    case EventKind::radio:
      return true;
    case EventKind::leave:
      return !match.is_monster(event.subject) || has_id(known_before_, event.subject);
    case EventKind::damage:
      return has_id(known_, event.other);
    default:
      return has_id(known_, event.subject);
  }
}

}  // namespace ghould
