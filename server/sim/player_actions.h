#pragma once

#include "server/ai/headquarters/security.h"
#include "server/ai/state_runner.h"
#include "server/sim/mode_runner.h"
#include "server/world/trails.h"

namespace ghould {

// What players do besides moving: fighting, working things, and making noise.
class PlayerActions {
 public:
  PlayerActions(World& world, const Rules& rules, StateRunner& runner, Security& security,
                const Trails& trails, ModeRunner& mode)
      : world_(world),
        rules_(rules),
        runner_(runner),
        security_(security),
        trails_(trails),
        mode_(mode) {}

  // For a player who has just moved by their input. `before` is the input before that.
  void act(PlayerRef who, const Input& before);
  void make_noise(PlayerRef who, float range);

 private:
  EntityId thing_at_hand(const Player& player) const;
  void make_sounds(PlayerRef who);
  bool takes_up(PlayerRef who, Button button, const Weapon& weapon, Cue cue);
  template <typename DistanceTo>
  std::optional<AgentId> nearest_monster(const Player& player, Vec3 centre, float reach,
                                         DistanceTo distance_to) const;
  void shoot(PlayerRef who);
  void strike(PlayerRef who);
  void toss(const Player& player);

  World& world_;
  const Rules& rules_;
  StateRunner& runner_;
  Security& security_;
  const Trails& trails_;
  ModeRunner& mode_;
};

// Where a player's shots start from.
inline Vec3 eye_of(const Player& player, const Rules& rules) {
  return raised(player.place.position, player.height * rules.player.sight_points.front());
}

}  // namespace ghould
