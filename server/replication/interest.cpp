#include "server/replication/interest.h"

#include <algorithm>
#include <bit>

#include "server/world/prefetch.h"

namespace ghould {
namespace {

template <typename Entries>
bool has_id(const Entries& entries, EntityId id) {
  return std::ranges::binary_search(entries, id, {}, &Entries::value_type::id);
}

}  // namespace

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
  reveal_by_events(match, scene, judge);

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

void Interest::reveal_by_events(const Match& match, const Scene& scene, const Judge& judge) {
  for (const Event& event : match.events()) {
    const bool may_reveal = event.kind == EventKind::cue || event.kind == EventKind::damage;
    if (const Scene::Item* subject = may_reveal ? scene.find(event.subject) : nullptr) {
      const auto known = std::ranges::lower_bound(known_, event.subject, {}, &Known::id);
      if (known != known_.end() && known->id == event.subject) {
        known->until = judge.known_until(*subject, known->until, event);
      } else if (const Tick until = judge.known_until(*subject, 0, event)) {
        known_.insert(known, {event.subject, until, scene.place_of(*subject)});
      }
    }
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
