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

Sight sight_of(const Monster& monster) {
  return {monster.type->sight->range * monster.keenness, monster.type->sight->cone_cosine};
}

enum class Looking : std::uint8_t { for_anyone, at_target };

// The cheap tests come first, so few players cost a ray.
bool perceives(const Mind& mind, const Player& player, Looking looking) {
  const MonsterType& type = *mind.self.type;
  const Vec3 offset = offset_to(mind, player);
  const bool at_target = looking == Looking::at_target;
  const float circle = at_target ? type.circles.disengage : type.circles.engage;
  if (circle > 0 && within_circle(mind, offset, circle)) {
    return true;
  }
  return type.sight &&
         is_in_view(sight_of(mind.self),
                    at_target ? std::nullopt : std::optional(mind.body().facing), offset) &&
         has_clear_line(mind.world, mind.rules, mind.eye(), player);
}

bool is_ignoring(const Mind& mind, PlayerRef player) {
  return player == mind.self.ignored && mind.now() < mind.self.ignored_until &&
         !mind.can_reach(mind.world.players[player.seat].footing);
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

void begin_pursuit(Mind& mind, PlayerRef player) {
  mind.self.pursuit = {
      .target = player, .since = mind.now(), .last_known = mind.world.players[player.seat].footing};
}

void take_target(Mind& mind) {
  const MonsterType& type = *mind.self.type;
  const float reach = std::max(type.circles.engage, type.sight ? sight_of(mind.self).range : 0);
  const PlayerRef nearest = nearest_player(mind, reach, [&](PlayerRef ref, const Player& player) {
    return !is_ignoring(mind, ref) && perceives(mind, player, Looking::for_anyone);
  });
  mind.self.pursuit.target = {};
  if (nearest) {
    begin_pursuit(mind, nearest);
  }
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
    if (!pursuit.stranded && perceives(mind, target, Looking::at_target)) {
      pursuit.lost_since.reset();
      pursuit.last_known = target.footing;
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
  return perceives(mind, target, Looking::at_target);
}

// The most that a monster and a player can close in one tick.
float closing_stride(const Mind& mind) {
  return mind.body().stride + mind.rules.movement.stride(Gait::sprint);
}

}  // namespace

bool is_in_view(const Sight& sight, std::optional<Vec2> facing, Vec3 offset) {
  return length_squared(offset) <= sight.range * sight.range &&
         (!facing ||
          glm::dot(plan(offset), *facing) >= glm::length(plan(offset)) * sight.cone_cosine);
}

bool has_clear_line(const World& world, const Rules& rules, Vec3 eye, const Player& player) {
  return std::ranges::any_of(rules.player.sight_points, [&](float share) {
    return world.is_clear(eye, raised(player.place.position, player.height * share));
  });
}

bool sees_point(const Mind& mind, Vec3 point) {
  return mind.self.type->sight &&
         is_in_view(sight_of(mind.self), mind.body().facing, point - mind.position()) &&
         mind.world.is_clear(mind.eye(), point);
}

void update_target(Mind& mind, bool may_look) {
  if (const Player* target = mind.target()) {
    if (keep_target(mind, *target, may_look)) {
      return;
    }
    mind.self.clue = {mind.self.pursuit.last_known, mind.now()};
  }
  if (may_look || mind.self.pursuit.target) {
    take_target(mind);
  }
}

void notice(Mind& mind, PlayerRef player) {
  Pursuit& pursuit = mind.self.pursuit;
  if (mind.world.find(player) == nullptr || is_ignoring(mind, player)) {
    return;
  }
  if (mind.target() == nullptr) {
    begin_pursuit(mind, player);
  } else if (pursuit.target == player && !pursuit.stranded) {
    pursuit.lost_since.reset();
    pursuit.last_known = mind.target()->footing;
  }
}

bool is_in_reach(Mind& mind, const Player& player, float radius) {
  const Vec3 offset = offset_to(mind, player);
  if (const float gap = glm::length(plan(offset)) - radius; gap > 0) {
    mind.wake_by(mind.now() + static_cast<Tick>(gap / closing_stride(mind)) + 1);
    return false;
  }
  return std::abs(offset.y) <= mind.rules.height_limit &&
         has_clear_line(mind.world, mind.rules, mind.eye(), player);
}

void hurt_by_touch(Mind& mind) {
  const std::optional<Touch>& touch = mind.self.type->touch;
  if (!touch || !mind.has_come(mind.self.next_touch)) {
    return;
  }
  const float radius = mind.body().radius + mind.rules.player.hurt_radius + touch->reach;
  const float watched =
      radius + closing_stride(mind) * static_cast<float>(mind.rules.notice_interval + 1);
  const PlayerRef touched = nearest_player(mind, watched, [&](PlayerRef, const Player& player) {
    // The player has taken this tick's step, and the monster has yet to take its own.
    return is_in_reach(mind, player, radius + glm::length(plan(player.last_step)));
  });
  if (touched) {
    mind.hit(touched, touch->damage);
    mind.self.next_touch = mind.now() + touch->interval;
  }
}

}  // namespace ghould
