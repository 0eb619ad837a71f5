#include "server/replication/interest.h"

#include <algorithm>
#include <bit>

#include "server/replication/prefetch_elements.h"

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

bool is_always_known(Role role) {
  return role == Role::player || role == Role::thing;
}

bool is_perceived(const Scene::Item& item, float distance_squared, const Rules& rules,
                  Lookout& lookout, Cover& cover) {
  // A door is known well before the player can touch it, because their prediction depends on it.
  constexpr float kDoorAtHand = 6;
  if (item.role == Role::door && distance_squared < kDoorAtHand * kDoorAtHand) {
    return true;
  }
  const bool walks = item.step != Vec3(0) && item.role != Role::projectile;
  return lookout.could_see(item, distance_squared < kNear * kNear ? 1 : 2, cover) ||
         (walks && lookout.could_hear(item, rules.interest.footsteps));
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

// Each player has one tick in every interval as their turn, so that what a Lookout works out
// serves for all that is judged.
void Interest::update(const Match& match, const Player& player, const Scene& scene,
                      std::vector<Scene::Item>& items, std::vector<Event>& events) {
  constexpr float kLeap = 2;
  const Rules& rules = match.rules();
  const Tick now = match.tick();
  const Tick interval = std::max(1U, rules.ticks(kJudgeEverySeconds));
  const Tick linger = rules.ticks(kLingerSeconds);
  const Tick turn = (now + player.id) / interval;
  const bool is_turn = (now + player.id) % interval == 0;
  const Vec3 position = player.place.position;
  // After a join or a respawn, nothing can wait for its turn.
  const bool judge_all = !last_position_ || glm::distance(*last_position_, position) > kLeap;
  last_position_ = position;
  covers_.resize(std::max(covers_.size(), std::bit_ceil(scene.items().size())));
  thread_local Sightlines scratch;
  Lookout lookout(match, player, scratch);
  reveal_by_events(match, player.id, scene, lookout);

  known_before_.swap(known_);
  known_.clear();
  items.clear();
  auto before = known_before_.begin();
  for (const Scene::Item& item : scene.items()) {
    const EntityId id = item.record.id;
    while (before != known_before_.end() && before->id < id) {
      ++before;
    }
    const bool was_known = before != known_before_.end() && before->id == id;
    Tick until = was_known ? before->until : 0;
    if (is_always_known(item.role)) {
      until = now + linger;
    } else if ((is_turn || judge_all || cannot_wait(item)) && until <= now) {
      const float distance_squared = length_squared(item.position - position);
      const bool is_rare = distance_squared >= kNear * kNear || is_fixture(item.role);
      const bool is_due = !is_rare || (turn + id) % kRarerWhenFar == 0 || was_known || judge_all ||
                          cannot_wait(item);
      const bool is_known =
          is_due && distance_squared < rules.interest.view * rules.interest.view &&
          is_perceived(item, distance_squared, rules, lookout, covers_[id & (covers_.size() - 1)]);
      until = is_known ? now + linger : 0;
    }
    if (until > 0) {
      known_.push_back({id, until});
      items.push_back(item);
    }
  }

  events.clear();
  std::ranges::copy_if(match.events(), std::back_inserter(events),
                       [&](const Event& event) { return concerns(match, event); });
}

// A sound gives its maker away to those who hear it, and a blow to its victim.
void Interest::reveal_by_events(const Match& match, EntityId player, const Scene& scene,
                                const Lookout& lookout) {
  const Rules& rules = match.rules();
  for (const Event& event : match.events()) {
    const bool is_sound = event.kind == EventKind::cue;
    const Scene::Item* item = is_sound || (event.kind == EventKind::damage && event.other == player)
                                  ? scene.find(event.subject)
                                  : nullptr;
    if (item == nullptr) {
      continue;
    }
    const Tick linger = rules.ticks(kLingerSeconds);
    const auto place = std::ranges::lower_bound(known_, event.subject, {}, &Known::id);
    const bool is_known = place != known_.end() && place->id == event.subject;
    // Following a sound is dear, and gains nothing if its maker will be known for a while anyway.
    if (is_sound && ((is_known && place->until > match.tick() + linger / 2) ||
                     !lookout.could_hear(*item, range_of(event.value, rules)))) {
      continue;
    }
    *(is_known ? place : known_.emplace(place)) = {event.subject, match.tick() + linger};
  }
}

void Interest::prefetch() const {
  prefetch_elements(known_);
  prefetch_elements(known_before_);
  prefetch_elements(covers_);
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
