#include "server/sim/players.h"

#include <algorithm>

namespace ghould {

void Players::add(EntityId id, Random random) {
  std::vector<Player>& players = world_.players;
  const auto seat =
      static_cast<Seat>(std::ranges::find(players, kNoEntity, &Player::id) - players.begin());
  if (seat == players.size()) {
    players.emplace_back();
    positions_.emplace_back();
    world_.player_grid.reserve(players.size());
  }
  seats_.emplace(id, seat);
  players[seat] = {.id = id, .random = random};
  spawn(players[seat]);
}

void Players::remove(EntityId id) {
  Player& player = (*this)[id];
  player.id = kNoEntity;
  player.life = 0;
  seats_.erase(id);
  world_.emit(EventKind::leave, id);
}

// Spawn points are used in turn.
void Players::spawn(Player& player) {
  const std::vector<Site>& sites = stage_.player_spawns();
  const Site anywhere;
  const Site& site = sites.empty() ? anywhere : sites[lives_begun_ % sites.size()];
  const PlayerRules& rules = stage_.rules().player;
  player.life = ++lives_begun_;
  player.place = site.pick_place(world_.nav, player.random);
  player.input = {.facing = yaw_from_direction(site.facing)};
  player.facing = player.input.facing;
  player.height = rules.standing_height;
  player.health = rules.health;
  player.animation = {rules.idle_clip, world_.now};
  world_.emit(EventKind::spawn, player.id, kPlayerType);
}

void Players::move() {
  for (Seat seat = 0; seat < world_.players.size(); ++seat) {
    Player& player = world_.players[seat];
    if (player.is_alive()) {
      walk(player);
    } else if (player.is_present() && world_.now >= player.respawn_tick) {
      spawn(player);
    }
    positions_[seat] = plan(player.place.position);
    world_.crowd.move_beacon(seat, player.place,
                             player.is_alive() ? stage_.rules().player.hurt_radius : 0);
  }
  constexpr float kGridCell = 8;
  world_.player_grid.sort(positions_, kGridCell);
}

void Players::walk(Player& player) const {
  const PlayerRules& rules = stage_.rules().player;
  Input& input = player.input;
  const Place before = player.place;
  player.place = move_player(world_.nav, stage_.movement(), before, input);
  player.last_step = plan(player.place.position - before.position);
  player.facing = input.facing;
  const bool crouches = input.gait == Gait::crouch;
  player.height = crouches ? rules.crouching_height : rules.standing_height;
  const bool moves = input.move_x != 0 || input.move_z != 0;
  play(player, moves || crouches ? rules.gait_clips[static_cast<std::size_t>(input.gait)]
                                 : rules.idle_clip);
  input.set_move({});
}

void Players::play(Player& player, ClipId clip) const {
  if (player.animation.clip != clip) {
    player.animation = {clip, world_.now};
  }
}

void Players::take_hits() {
  for (const Hit& hit : world_.hits) {
    if (world_.find(hit.victim) == nullptr) {
      continue;
    }
    Player& victim = world_.players[hit.victim.seat];
    world_.emit(EventKind::damage, hit.attacker, hit.damage, victim.id);
    if (hit.damage >= victim.health) {
      kill(victim, hit.attacker);
    } else if (!victim.invulnerable) {
      victim.health -= hit.damage;
    }
  }
  world_.hits.clear();
}

void Players::kill(Player& player, EntityId killer) {
  if (!player.is_alive() || player.invulnerable) {
    return;
  }
  player.life = 0;
  player.health = 0;
  player.respawn_tick = world_.now + stage_.rules().player.respawn_after;
  play(player, stage_.rules().dead_clip);
  world_.emit(EventKind::death, player.id, 0, killer);
}

}  // namespace ghould
