#include "client_stub/brain/errands.h"

#include <cmath>
#include <limits>
#include <tuple>
#include <vector>

namespace ghould::brain {
namespace {

// A guess at the length of the walk. Another storey is much further off than it looks.
float trek(Vec3 from, Vec3 to) {
  constexpr float kMetresForEachClimbed = 6;
  return glm::length(plan(to - from)) + std::abs(to.y - from.y) * kMetresForEachClimbed;
}

std::vector<const EntityState*> those_in_play(const Knowledge& known) {
  std::vector<const EntityState*> team;
  for (const EntityState& entity : known.entities) {
    if (entity.type == kPlayerType && entity.health > 0 &&
        !known.round->escaped.contains(entity.id)) {
      team.push_back(&entity);
    }
  }
  return team;
}

}  // namespace

EntityId teammate_to_revive(const Knowledge& known, const std::set<EntityId>& shunned) {
  // Two go, since one may be a person with other plans. Nobody leaves while someone is down.
  constexpr int kHelpers = 2;
  const auto team = those_in_play(known);
  std::pair nearest{std::numeric_limits<float>::max(), kNoEntity};
  for (const EntityState& fallen : known.entities) {
    if (fallen.type != kPlayerType || fallen.health > 0 || shunned.contains(fallen.id)) {
      continue;
    }
    const float own = trek(known.place.position, fallen.position);
    const auto nearer = std::ranges::count_if(team, [&](const EntityState* other) {
      return other->id != known.self && trek(other->position, fallen.position) < own;
    });
    if (nearer < kHelpers || known.round->goal() == "exit") {
      nearest = std::min(nearest, {own, fallen.id});
    }
  }
  return nearest.second;
}

// The shortest walks are given out first. One who is left over goes to their nearest.
EntityId thing_to_reach(const Knowledge& known, const std::set<EntityId>& shunned) {
  const std::string_view goal = known.round->goal();
  const auto team = those_in_play(known);
  std::vector<std::tuple<float, EntityId, EntityId>> walks;
  for (const EntityState& thing : known.entities) {
    if (known.type_of(thing).name == goal && !shunned.contains(thing.id)) {
      for (const EntityState* player : team) {
        walks.emplace_back(trek(player->position, thing.position), player->id, thing.id);
      }
    }
  }
  std::ranges::sort(walks);
  std::set<EntityId> paired;
  EntityId nearest = kNoEntity;
  for (const auto& [length, player, thing] : walks) {
    const bool is_free = !paired.contains(player) && !paired.contains(thing);
    if (player == known.self && (is_free || goal == "exit")) {
      return thing;
    }
    nearest = player == known.self && nearest == kNoEntity ? thing : nearest;
    if (is_free) {
      paired.insert({player, thing});
    }
  }
  return nearest;
}

}  // namespace ghould::brain
