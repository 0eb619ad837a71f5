#include "server/world/world.h"

#include "protocol/nav/surface_walk.h"

namespace ghould {
namespace {

bool is_occupied(const World& world, DoorId door) {
  const auto is_in_door = [&](const Place& place) {
    return world.nav.polygon(place.polygon).door == door;
  };
  bool occupied = std::ranges::any_of(world.players, [&](const Player& player) {
    return player.is_alive() && is_in_door(player.footing);
  });
  const Door& leaf = world.nav.doors()[door];
  world.crowd.for_agents_near(leaf.centre, leaf.width + world.nav.agent_radius(), [&](AgentId id) {
    occupied = occupied || (world.crowd[id].radius > 0 && is_in_door(world.crowd[id].place));
  });
  return occupied;
}

}  // namespace

// Two straight legs, so that it can round a corner.
Place World::random_place_near(const Place& centre, float radius, Random& random) const {
  constexpr float kBackFromTheWall = 0.1F;
  Place place = centre;
  for (int leg = 0; leg < 2; ++leg) {
    const Vec2 from = plan(place.position);
    const Vec2 heading = direction_from_degrees(random.fraction() * 360);
    Walk walk =
        walk_straight(nav, place.polygon, from, from + heading * (radius / 2), doors.states());
    if (walk.met_wall) {
      const Vec2 back = walk.end + (from - walk.end) * kBackFromTheWall;
      walk = walk_straight(nav, walk.polygon, walk.end, back, doors.states());
    }
    place = nav.place_in(walk.polygon, walk.end);
  }
  return place;
}

void World::work_door(DoorId door, Noise noise) {
  const bool opens = doors.is_shut(door);
  if (!opens && is_occupied(*this, door)) {
    return;
  }
  doors.toggle(door, {now, opens && !noise.is_monsters && !nav.doors()[door].starts_open});
  crowd.router().note_door_moved(door);
  noise.place = nav.doors()[door].place;
  noises.push_back(noise);
  emit(opens ? Cue::door_opens : Cue::door_shuts, Doors::entity_of(door));
}

void World::launch(Projectile projectile) {
  projectile.id = kFirstProjectileId | projectiles_launched++;
  projectile.launched = now;
  projectiles.push_back(projectile);
}

}  // namespace ghould
