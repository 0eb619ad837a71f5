#pragma once

#include <algorithm>
#include <cstdint>

#include "server/sim/player_actions.h"
#include "server/sim/stage.h"
#include "server/world/world.h"

namespace ghould {

// The players of a match: their seats, steps, wounds, deaths and new lives.
class Players {
 public:
  Players(World& world, const Stage& stage) : world_(world), stage_(stage) {}

  void add(EntityId id, Random random);
  void remove(EntityId id);
  bool has(EntityId id) const { return std::ranges::binary_search(seats_, id, {}, &Seating::id); }
  PlayerRef ref(EntityId id) const { return {seat_of(id), (*this)[id].life}; }
  Player& operator[](EntityId id) { return world_.players[seat_of(id)]; }
  const Player& operator[](EntityId id) const { return world_.players[seat_of(id)]; }
  void prefetch() const { prefetch_elements(seats_); }

  // Applies each one's input, and tells the crowd and the senses where they now are.
  void step(PlayerActions& actions);
  void put(Player& player, const Place& place) const;
  // At the next spawn point.
  void spawn(Player& player);
  void begin_life(Player& player, const Place& place, Yaw facing);
  void wound(Player& victim, EntityId attacker, std::uint16_t damage);
  void take_hits();
  void kill(Player& player, EntityId killer);

 private:
  struct Seating {
    EntityId id = kNoEntity;
    Seat seat = 0;
  };

  // Throws std::out_of_range for one who is not here.
  Seat seat_of(EntityId id) const;
  void walk(Player& player) const;
  void show_stance(Player& player, bool moves) const;

  World& world_;
  const Stage& stage_;
  std::vector<Seating> seats_;  // in order of id
  std::vector<Vec2> positions_;
  std::vector<std::pair<PlayerRef, Input>> actors_;  // this tick's, each with their input before it
  std::uint32_t lives_begun_ = 0;
  std::uint32_t spawns_ = 0;
};

}  // namespace ghould
