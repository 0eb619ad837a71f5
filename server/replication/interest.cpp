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

template <typename Entries>
bool has_id(const Entries& entries, EntityId id) {
  return std::ranges::binary_search(entries, id, {}, &Entries::value_type::id);
}

}  // namespace

// What one tick decides for one player. Each has one tick in every interval as their turn, so that
// what the Lookout works out serves for all that is judged.
class Interest::Judge {
 public:
  // With `is_afresh` nothing waits for its turn.
  Judge(const Match& match, const Player& player, bool is_afresh, Sightlines& scratch)
      : lookout(match, player, scratch),
        rules_(match.rules()),
        position_(player.place.position),
        now_(match.tick()),
        linger_(rules_.ticks(kLingerSeconds)),
        is_afresh_(is_afresh) {
    const Tick interval = std::max(1U, rules_.ticks(kJudgeEverySeconds));
    turn_ = (now_ + player.id) / interval;
    is_turn_ = is_afresh || (now_ + player.id) % interval == 0;
  }

  bool is_turn() const { return is_turn_; }

  // Until when the item is known, given what held before. 0 is not at all.
  Tick known_until(const Scene::Item& item, Tick before, Cover& cover) {
    if (item.is_always_known()) {
      return now_ + linger_;
    }
    if (before > now_ || !(is_turn_ || item.cannot_wait())) {
      return before;
    }
    const float distance_squared = length_squared(item.position - position_);
    const bool is_rare = distance_squared >= kNear * kNear || is_fixture(item.role);
    const bool is_due = !is_rare || (turn_ + item.record.id) % kRarerWhenFar == 0 || before > 0 ||
                        is_afresh_ || item.cannot_wait();
    return is_due && is_perceived(item, distance_squared, cover) ? now_ + linger_ : 0;
  }

  Lookout lookout;

 private:
  bool is_perceived(const Scene::Item& item, float distance_squared, Cover& cover) {
    // A door is known well before the player can touch it, because their prediction depends on it.
    constexpr float kDoorAtHand = 6;
    if (distance_squared >= rules_.interest.view * rules_.interest.view) {
      return false;
    }
    const bool walks = item.step != Vec3(0) && item.role != Role::projectile;
    return (item.role == Role::door && distance_squared < kDoorAtHand * kDoorAtHand) ||
           lookout.could_see(item, distance_squared < kNear * kNear ? 1 : 2, cover) ||
           (walks && lookout.could_hear(item, rules_.interest.footsteps));
  }

  const Rules& rules_;
  Vec3 position_;
  Tick now_;
  Tick linger_;
  Tick turn_ = 0;
  bool is_turn_ = false;
  bool is_afresh_;
};

void Interest::update(const Match& match, const Player& player, const Scene& scene,
                      std::vector<Scene::Item>& items, std::vector<Event>& events) {
  constexpr float kLeap = 2;  // as in a respawn
  constexpr std::size_t kMostCovers = 16'384;
  thread_local Sightlines sightlines;
  thread_local Shortlist shortlist;
  const Vec3 position = player.place.position;
  Judge judge(match, player, !last_position_ || glm::distance(*last_position_, position) > kLeap,
              sightlines);
  last_position_ = position;
  covers_.resize(std::clamp(std::bit_ceil(scene.items().size()), covers_.size(), kMostCovers));
  if (judge.is_turn()) {
    prefetch_elements(covers_);
  }
  reveal_by_events(match, player.id, scene, judge.lookout);

  known_before_.swap(known_);
  known_.clear();
  items.clear();
  auto before = known_before_.begin();
  const auto consider = [&](const Scene::Item& item) {
    const EntityId id = item.record.id;
    while (before != known_before_.end() && before->id < id) {
      ++before;
    }
    const bool was_known = before != known_before_.end() && before->id == id;
    Cover& cover = covers_[id & (covers_.size() - 1)];
    if (const Tick until = judge.known_until(item, was_known ? before->until : 0, cover)) {
      known_.push_back({id, until, scene.place_of(item)});
      items.push_back(item);
    }
  };
  if (scene.index() == nullptr) {
    std::ranges::for_each(scene.items(), consider);
  } else {
    list_candidates(scene, position, judge.is_turn() ? match.rules().interest.view : 0, shortlist);
    shortlist.for_each(consider);
  }

  events.clear();
  std::ranges::copy_if(match.events(), std::back_inserter(events),
                       [&](const Event& event) { return concerns(match, event); });
}

// All that is urgent, was known, or is within `reach`.
void Interest::list_candidates(const Scene& scene, Vec3 position, float reach,
                               Shortlist& shortlist) const {
  const auto add = [&](std::uint32_t place) { shortlist.add(place); };
  const auto items = scene.items();
  shortlist.start(scene);
  std::ranges::for_each(scene.index()->urgent, add);
  for (const Known& known : known_before_) {
    if (known.place < items.size() && items[known.place].record.id == known.id) {
      add(known.place);
    } else if (const Scene::Item* moved = scene.find(known.id)) {
      add(scene.place_of(*moved));
    }
  }
  scene.index()->grid.for_each_near(plan(position), reach, add);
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
