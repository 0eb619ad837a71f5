#include "client_stub/brain/lookout.h"

#include <cmath>

#include "protocol/nav/surface_walk.h"

namespace ghould::brain {
namespace {

constexpr float kSecondsBetweenLooks = 0.2F;
constexpr float kSecondsLookingAway = 3;

}  // namespace

bool is_in_sight(const Knowledge& known, Vec3 target) {
  constexpr float kOnTarget = 0.3F;
  constexpr float kSameFloor = 1;
  const Walk walk = walk_straight(known.nav, known.place.polygon, plan(known.place.position),
                                  plan(target), known.doors);
  return glm::distance(walk.end, plan(target)) < kOnTarget && walk.door == kNoDoor &&
         std::abs(known.nav.place_in(walk.polygon, walk.end).position.y - target.y) < kSameFloor;
}

const EntityState* Lookout::watch(const Knowledge& known) {
  if (--ticks_to_next_look_ <= 0) {
    ticks_to_next_look_ = known.ticks(kSecondsBetweenLooks);
    survey(known);
    quarry_ = choose(known);
  }
  const EntityState* quarry = known.find(quarry_);
  if (quarry == nullptr || quarry->health == 0) {
    ticks_in_vain_ = 0;
    return nullptr;
  }
  ticks_in_vain_ = quarry->health < quarry_health_ ? 0 : ticks_in_vain_ + 1;
  quarry_health_ = quarry->health;
  if (ticks_in_vain_ > known.ticks(habits_.patience)) {
    quarry_ = kNoEntity;
    ticks_to_next_look_ = known.ticks(kSecondsLookingAway);
  }
  return quarry;
}

void Lookout::survey(const Knowledge& known) {
  fair_game_.clear();
  spared_.clear();
  nearest_spared_ = {};
  any_left_ = false;
  for (const EntityState& entity : known.entities) {
    const Catalog::Type& type = known.type_of(entity);
    if (type.role != Role::monster && type.role != Role::bystander) {
      continue;
    }
    // The doors have the first ids, so in most levels the first monster is spared.
    const bool is_even = (entity.id - known.nav.doors().size()) % 2 == 0;
    const bool is_fair = type.role == Role::monster && (is_even || mercy_ == Mercy::none);
    if (entity.health == 0) {
      continue;
    }
    any_left_ |= is_fair;
    const float squared = length_squared(entity.position - known.place.position);
    if (!is_fair && type.role == Role::monster) {
      nearest_spared_ = std::min(nearest_spared_, {squared, entity.id});
    }
    if (squared > habits_.range * habits_.range) {
      continue;
    }
    if (is_fair) {
      fair_game_.push_back({squared, entity.id});
    } else {
      spared_.push_back({plan(entity.position), type.radius});
    }
  }
}

EntityId Lookout::choose(const Knowledge& known) {
  constexpr std::size_t kMostLines = 4;
  const auto nearest = std::span(fair_game_).first(std::min(kMostLines, fair_game_.size()));
  std::partial_sort(fair_game_.begin(), fair_game_.begin() + std::ssize(nearest), fair_game_.end());
  for (const Candidate& candidate : nearest) {
    const Vec3 target = known.find(candidate.id)->position;
    if (is_in_sight(known, target) && !endangers_others(plan(known.place.position), plan(target))) {
      return candidate.id;
    }
  }
  return kNoEntity;
}

bool Lookout::endangers_others(Vec2 from, Vec2 to) const {
  // They may walk into the line before the next look, and a miss flies on.
  constexpr float kMargin = 1;
  const Vec2 beyond = from + direction_from_yaw(yaw_from_direction(to - from)) * habits_.range;
  return std::ranges::any_of(spared_, [&](const Body& body) {
    const float clearance = body.radius + kMargin;
    return distance_squared_to_segment(from, beyond, body.centre) < clearance * clearance;
  });
}

}  // namespace ghould::brain
