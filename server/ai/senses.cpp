#include "server/ai/senses.h"

#include <limits>

namespace ghould {
namespace {

Vec3 offset_to(const Mind& mind, const Player& player) {
  return player.place.position - mind.position();
}

bool within_circle(const Mind& mind, Vec3 offset, float radius) {
  return length_squared(plan(offset)) <= radius * radius &&
         std::abs(offset.y) <= mind.rules.height_limit;
}

bool has_clear_line(const Mind& mind, const Player& player) {
  const Vec3 eye = raised(mind.position(), mind.self.type->eye_height);
  return std::ranges::any_of(mind.rules.player.sight_points, [&](float share) {
    return mind.world.rays.is_clear(eye, raised(player.place.position, player.height * share));
  });
}

enum class Looking : std::uint8_t { ahead, all_round };

// The cheap tests come first, so few players cost a ray.
bool perceives(const Mind& mind, const Player& player, Looking looking) {
  const MonsterType& type = *mind.self.type;
  const Vec3 offset = offset_to(mind, player);
  if (type.circle_radius > 0 && within_circle(mind, offset, type.circle_radius)) {
    return true;
  }
  if (!type.sight || length_squared(offset) > type.sight->range * type.sight->range) {
    return false;
  }
  if (looking == Looking::ahead && glm::dot(plan(offset), mind.body().facing) <
                                       glm::length(plan(offset)) * type.sight->cone_cosine) {
    return false;
  }
  return has_clear_line(mind, player);
}

bool is_ignoring(const Mind& mind, PlayerRef player) {
  return player == mind.self.ignored && mind.now() < mind.self.ignored_until &&
         mind.world.nav.island_of(mind.world.players[player.seat].place) != mind.island();
}

// Of the players within `reach` whom `accepts` accepts. A tie goes to the one who joined first.
template <typename Accepts>
PlayerRef nearest_player(const Mind& mind, float reach, Accepts accepts) {
  PlayerRef nearest;
  std::pair<float, EntityId> best{std::numeric_limits<float>::infinity(), kNoEntity};
  mind.world.for_players_near(mind.position(), reach, [&](PlayerRef ref, const Player& player) {
    const std::pair rank{length_squared(offset_to(mind, player)), player.id};
    if (rank < best && accepts(ref, player)) {
      best = rank;
      nearest = ref;
    }
  });
  return nearest;
}

void take_target(Mind& mind) {
  const MonsterType& type = *mind.self.type;
  const float reach = std::max(type.circle_radius, type.sight ? type.sight->range : 0);
  const PlayerRef nearest = nearest_player(mind, reach, [&](PlayerRef ref, const Player& player) {
    return !is_ignoring(mind, ref) && perceives(mind, player, Looking::ahead);
  });
  mind.self.pursuit = {.target = nearest, .since = mind.now()};
}

// Returns false when it is time to forget the target.
bool keep_target(Mind& mind, const Player& target, bool may_look) {
  Pursuit& pursuit = mind.self.pursuit;
  const Persistence& persistence = mind.self.type->persistence;
  const Tick tires = pursuit.since + persistence.relentless_for;
  if (!mind.has_come(tires)) {
    return true;
  }
  if (may_look || mind.now() == tires) {
    if (!pursuit.stranded && perceives(mind, target, Looking::all_round)) {
      pursuit.lost_since.reset();
    } else if (!pursuit.lost_since) {
      pursuit.lost_since = mind.now();
    }
  }
  if (!pursuit.lost_since || !mind.has_come(*pursuit.lost_since + persistence.forget_after)) {
    return true;
  }
  if (pursuit.stranded) {
    mind.self.ignored = pursuit.target;
    mind.self.ignored_until = mind.now() + persistence.ignore_unreachable_for;
    return false;
  }
  // The target may have come back since the last look.
  pursuit.lost_since.reset();
  return perceives(mind, target, Looking::all_round);
}

// The most that a monster and a player can close in one tick.
float closing_stride(const Mind& mind) {
  return mind.body().stride + mind.rules.movement.stride(Gait::sprint);
}

}  // namespace

void update_target(Mind& mind) {
  const bool may_look = mind.now() >= mind.self.next_look;
  if (const Player* target = mind.target();
      target != nullptr && keep_target(mind, *target, may_look)) {
    return;
  }
  if (may_look || mind.self.pursuit.target) {
    take_target(mind);
  }
}

bool is_in_reach(Mind& mind, const Player& player, float radius) {
  const Vec3 offset = offset_to(mind, player);
  if (const float gap = glm::length(plan(offset)) - radius; gap > 0) {
    mind.wake_by(mind.now() + static_cast<Tick>(gap / closing_stride(mind)) + 1);
    return false;
  }
  return std::abs(offset.y) <= mind.rules.height_limit && has_clear_line(mind, player);
}

void hurt_by_touch(Mind& mind) {
  const std::optional<Touch>& touch = mind.self.type->touch;
  if (!touch || !mind.has_come(mind.self.next_touch)) {
    return;
  }
  const float radius = mind.body().radius + mind.rules.player.hurt_radius + touch->reach;
  const float watched =
      radius + closing_stride(mind) * static_cast<float>(mind.rules.notice_interval);
  const PlayerRef touched = nearest_player(mind, watched, [&](PlayerRef, const Player& player) {
    return is_in_reach(mind, player, radius);
  });
  if (touched) {
    mind.hit(touched, touch->damage);
    mind.self.next_touch = mind.now() + touch->interval;
  }
}

}  // namespace ghould
