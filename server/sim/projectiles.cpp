#include "server/sim/projectiles.h"

#include "server/world/cylinder.h"

namespace ghould {
namespace {

// The player whom it touches first on its way to `end`.
PlayerRef first_in_the_way(const World& world, const Rules& rules, const Projectile& projectile,
                           Vec3 end) {
  PlayerRef victim;
  float earliest = 2;
  const float radius = rules.player.hurt_radius;
  const float reach = glm::length(projectile.step) + radius + rules.movement.stride(Gait::sprint);
  world.for_players_near(projectile.position, reach, [&](PlayerRef ref, const Player& player) {
    // As the player sees it, since both have moved during the tick.
    const auto touch = Cylinder{player.place.position, radius, player.height}.first_touch(
        projectile.position + player.last_step, end);
    if (touch && *touch < earliest) {
      earliest = *touch;
      victim = ref;
    }
  });
  return victim;
}

void clatter(World& world, const Rules& rules, const Projectile& decoy) {
  world.emit(Cue::clatter, decoy.owner);
  if (const auto floor = world.nav.locate(decoy.position)) {
    world.noises.push_back({*floor, rules.player.toss.noise});
  }
}

// Returns whether it is still in flight.
bool fly(World& world, const Rules& rules, Projectile& projectile) {
  constexpr float kGravity = 9.81F;
  if (projectile.is_decoy) {
    projectile.step.y -= rules.stride(rules.stride(kGravity));
  }
  const Vec3 from = projectile.position;
  const float share = world.rays.clear_share(from, from + projectile.step, world.doors.states());
  if (projectile.is_decoy && share < 1) {
    clatter(world, rules, projectile);  // from just short of the wall, so on this side of it
    return false;
  }
  const Vec3 end = from + projectile.step * share;
  if (const PlayerRef victim =
          projectile.is_decoy ? PlayerRef{} : first_in_the_way(world, rules, projectile, end)) {
    world.hits.push_back({projectile.owner, victim, projectile.damage});
    return false;
  }
  projectile.position = end;
  return share == 1 && world.now < projectile.ends;
}

}  // namespace

void move_projectiles(World& world, const Rules& rules) {
  std::size_t kept = 0;
  for (Projectile& projectile : world.projectiles) {
    if (fly(world, rules, projectile)) {
      world.projectiles[kept++] = projectile;
    }
  }
  world.projectiles.resize(kept);
}

}  // namespace ghould
