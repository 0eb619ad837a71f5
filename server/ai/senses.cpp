#include "server/ai/senses.h"

#include <limits>

#include "server/ai/testimony.h"

namespace ghould {
namespace {

using Cause = TargetChange::Cause;

constexpr float kEverywhere = 1e6F;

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
    const Vec3 offset = mind.offset_to(player);
    const std::pair rank{length_squared(offset), player.id};
    if (length_squared(plan(offset)) <= reach * reach && rank < best && accepts(ref, player)) {
      best = rank;
      nearest = ref;
    }
  });
  return nearest;
}

void note_change(Mind& mind, EntityId player, Cause cause) {
  mind.self.last_target_change = {mind.now(), player, cause};
  if (Testimony* testimony = mind.testimony) {
    const auto look = testimony->looks.find(player);
    // GCC 12 loses the look if the list is assigned straight to the conditional.
    auto& turn = cause < Cause::lost ? testimony->taken : testimony->forgotten;
    turn = {mind.self.last_target_change,
            look != testimony->looks.end() ? std::optional(look->second) : std::nullopt,
            mind.self.pursuit.lost_since};
  }
}

void begin_pursuit(Mind& mind, PlayerRef ref, Cause cause) {
  const Player& player = mind.world.players[ref.seat];
  mind.self.pursuit = {.target = ref, .since = mind.now(), .last_known = player.footing};
  note_change(mind, player.id, cause);
}

bool would_take(const Mind& mind, PlayerRef ref, const Player& player) {
  if (!is_ignoring(mind, ref)) {
    return perceives(mind, player, Looking::for_anyone);
  }
  if (mind.testimony != nullptr) {
    testify_ignoring(mind, player);
  }
  return false;
}

void take_target(Mind& mind) {
  const MonsterType& type = *mind.self.type;
  const float reach = std::max(type.circles.engage, type.sight ? sight_of(mind.self).range : 0);
  const auto accepts = [&](PlayerRef ref, const Player& player) {
    return would_take(mind, ref, player);
  };
  const PlayerRef nearest = nearest_player(mind, reach, accepts);
  if (mind.testimony != nullptr) {       // for those whom that did not need to consider
    const auto cover = mind.self.cover;  // being explained must change nothing
    mind.world.for_players_near(mind.position(), kEverywhere, accepts);
    mind.self.cover = cover;
  }
  mind.self.pursuit.target = {};
  if (nearest) {
    const bool is_near = is_in_circle(mind, mind.world.players[nearest.seat], Looking::for_anyone);
    begin_pursuit(mind, nearest, is_near ? Cause::in_circle : Cause::seen);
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
    note_change(mind, target.id, Cause::out_of_reach);
    return false;
  }
  // The target may have come back since the last look.
  const bool is_back = perceives(mind, target, Looking::at_target);
  if (!is_back) {
    note_change(mind, target.id, Cause::lost);
  }
  pursuit.lost_since.reset();
  return is_back;
}

// The most that a monster and a player can close in one tick.
float closing_stride(const Mind& mind) {
  return mind.body().stride + mind.rules.movement.stride(Gait::sprint) * mind.world.fastest_pace;
}

}  // namespace

void update_target(Mind& mind, bool may_look) {
  if (const Player* target = mind.target()) {
    if (keep_target(mind, *target, may_look)) {
      return;
    }
    mind.self.clue = {mind.self.pursuit.last_known, mind.now(), Clue::Source::lost_target};
  } else if (mind.self.pursuit.target) {
    note_change(mind, mind.self.last_target_change.player, Cause::gone);
  }
  if (may_look || mind.self.pursuit.target) {
    take_target(mind);
  }
}

void notice(Mind& mind, PlayerRef player, TargetChange::Cause cause) {
  Pursuit& pursuit = mind.self.pursuit;
  if (mind.world.find(player) == nullptr || is_ignoring(mind, player)) {
    return;
  }
  if (mind.target() == nullptr) {
    begin_pursuit(mind, player, cause);
  } else if (pursuit.target == player && !pursuit.stranded) {
    pursuit.lost_since.reset();
    pursuit.last_known = mind.target()->footing;
  }
}

bool is_in_reach(Mind& mind, const Player& player, float radius) {
  const Vec3 offset = mind.offset_to(player);
  if (const float gap = glm::length(plan(offset)) - radius; gap > 0) {
    mind.wake_by(mind.now() + static_cast<Tick>(gap / closing_stride(mind)) + 1);
    return false;
  }
  return std::abs(offset.y) <= mind.rules.height_limit && is_exposed(mind, player);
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
