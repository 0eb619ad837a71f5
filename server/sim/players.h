#pragma once

#include <cstdint>
#include <unordered_map>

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
  bool has(EntityId id) const { return seats_.contains(id); }
  PlayerRef ref(EntityId id) const { return {seats_.at(id), (*this)[id].life}; }
  Player& operator[](EntityId id) { return world_.players[seats_.at(id)]; }
  const Player& operator[](EntityId id) const { return world_.players[seats_.at(id)]; }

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
  void walk(Player& player) const;
  void show_stance(Player& player, bool moves) const;

  World& world_;
  const Stage& stage_;
  std::unordered_map<EntityId, Seat> seats_;
  std::vector<Vec2> positions_;
  std::vector<std::pair<PlayerRef, Input>> actors_;  // this tick's, each with their input before it
  std::uint32_t lives_begun_ = 0;
  std::uint32_t spawns_ = 0;
};

}  // namespace ghould
