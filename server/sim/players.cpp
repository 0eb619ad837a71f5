#include "server/sim/players.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace ghould {

Seat Players::seat_of(EntityId id) const {
  const auto found = std::ranges::lower_bound(seats_, id, {}, &Seating::id);
  if (found == seats_.end() || found->id != id) {
    throw std::out_of_range("no such player");
  }
  return found->seat;
}

void Players::add(EntityId id, Random random) {
  std::vector<Player>& players = world_.players;
  const auto seat =
      static_cast<Seat>(std::ranges::find(players, kNoEntity, &Player::id) - players.begin());
  if (seat == players.size()) {
    players.emplace_back();
    positions_.emplace_back();
    actors_.reserve(players.capacity());
    world_.player_map.reserve(players.size());
  }
  seats_.insert(std::ranges::upper_bound(seats_, id, {}, &Seating::id), {id, seat});
  players[seat] = {.id = id, .random = random};
  spawn(players[seat]);
}

void Players::remove(EntityId id) {
  Player& player = (*this)[id];
  player.id = kNoEntity;
  player.life = 0;
  std::erase_if(seats_, [&](const Seating& seating) { return seating.id == id; });
  world_.emit(EventKind::leave, id);
}

// Spawn points are used in turn.
void Players::spawn(Player& player) {
  const auto sites = stage_.sites(MarkerKind::player_spawn);
  const Site anywhere;
  const Site& site = sites.empty() ? anywhere : sites[spawns_++ % sites.size()];
  begin_life(player, site.pick_place(world_.nav, player.random), yaw_from_direction(site.facing));
}

void Players::begin_life(Player& player, const Place& place, Yaw facing) {
  const PlayerRules& rules = stage_.rules().player;
  player.life = ++lives_begun_;
  put(player, place);
  player.input = {.facing = facing};
  player.next_input.reset();  // which their client took for a dead player's
  player.last_step = {};
  player.height = rules.standing_height;
  player.health = rules.health;
  player.animation = {rules.idle_clip, world_.now};
  world_.emit(EventKind::spawn, player.id, kPlayerType);
}

void Players::put(Player& player, const Place& place) const {
  player.place = place;
  player.footing = world_.nav.footing(place);
}

// Everyone moves before anyone works a door, so that a step depends only on the doors as the last
// snapshot showed them.
void Players::step(PlayerActions& actions) {
  actors_.clear();
  for (std::size_t index = 0; index < world_.players.size(); ++index) {
    const auto seat = static_cast<Seat>(index);
    Player& player = world_.players[seat];
    const std::optional<Input> input = std::exchange(player.next_input, std::nullopt);
    if (player.is_alive() && input) {
      actors_.emplace_back(PlayerRef{seat, player.life}, std::exchange(player.input, *input));
      walk(player);
    } else if (player.is_alive()) {
      player.last_step = {};
      show_stance(player, false);
    }
    positions_[seat] = plan(player.place.position);
    world_.crowd.move_beacon(seat, player.footing,
                             player.is_alive() ? stage_.rules().player.hurt_radius : 0);
  }
  world_.player_map.draw(positions_);
  for (const auto& [who, before] : actors_) {
    actions.act(who, before);
  }
}

void Players::walk(Player& player) const {
  const Place before = player.place;
  MovementRules movement = stage_.movement();
  movement.pace = player.pace;
  put(player, move_player(world_.nav, movement, before, player.input, world_.doors.states()));
  player.last_step = player.place.position - before.position;
  show_stance(player, player.last_step != Vec3(0));
}

void Players::show_stance(Player& player, bool moves) const {
  const PlayerRules& rules = stage_.rules().player;
  const Gait gait = player.input.gait;
  player.height = gait == Gait::crouch ? rules.crouching_height : rules.standing_height;
  player.animation.switch_to(moves || gait == Gait::crouch
                                 ? rules.gait_clips[static_cast<std::size_t>(gait)]
                                 : rules.idle_clip,
                             world_.now);
}

void Players::wound(Player& victim, EntityId attacker, std::uint16_t damage) {
  world_.emit(EventKind::damage, attacker, damage, victim.id);
  if (damage >= victim.health) {
    kill(victim, attacker);
  } else if (!victim.invulnerable) {
    victim.health -= damage;
  }
}

void Players::take_hits() {
  for (const Hit& hit : world_.hits) {
    if (world_.find(hit.victim) != nullptr) {
      wound(world_.players[hit.victim.seat], hit.attacker, hit.damage);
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
  player.animation.switch_to(stage_.rules().dead_clip, world_.now);
  world_.emit(EventKind::death, player.id, 0, killer);
}

}  // namespace ghould
