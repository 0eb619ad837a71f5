#pragma once

#include <cstdint>
#include <vector>

#include "server/world/crowd.h"
#include "server/world/cue.h"
#include "server/world/doors.h"
#include "server/world/event.h"
#include "server/world/player.h"
#include "server/world/player_map.h"
#include "server/world/ray_scene.h"

namespace ghould {

struct PatrolPoint {
  Place place;
  RoomId room = 0;
};

// The points of one route lie side by side in World::patrol_points.
struct PatrolRoute {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

// Damage to a player that has been dealt, and takes effect at the end of the tick.
struct Hit {
  EntityId attacker = kNoEntity;
  PlayerRef victim;
  std::uint16_t damage = 0;
};

// A sound that has been made, and is heard when monsters next sense.
struct Noise {
  Place place;
  float range = 0;  // metres of walking
  PlayerRef maker;  // none for a noise that gives nobody away, such as a thrown object's
  bool is_monsters = false;
};

struct Projectile {
  EntityId owner = kNoEntity;
  Vec3 position{};
  Vec3 step{};  // metres in a tick
  Tick ends = 0;
  std::uint16_t damage = 0;
  // Tossed by a player: it falls, hurts nobody, and makes a noise where it lands.
  bool is_decoy = false;
  EntityId id = kNoEntity;
  Tick launched = 0;
};

// What a mode has put in the match.
struct Thing {
  EntityId id = kNoEntity;
  TypeId type = 0;
  Vec3 position{};
  Tick since = 0;
};

// The bodies and places of one match: what monsters sense and act on.
struct World {
  // Projectiles take ids from here up, so that their churn never wraps those of named entities.
  static constexpr EntityId kFirstProjectileId = 1U << 31;

  World(const NavMesh& nav_mesh, const Landmarks& landmarks, const RayScene& ray_scene,
        int tick_rate)
      : nav(nav_mesh),
        rays(ray_scene),
        doors(nav_mesh),
        crowd(nav_mesh, landmarks, doors, tick_rate) {}

  // Null once that life is over, and while the player is safe.
  const Player* find(PlayerRef player) const {
    return player && players[player.seat].life == player.life && !players[player.seat].is_safe
               ? &players[player.seat]
               : nullptr;
  }

  // Visits every living player who is not safe within `reach` on the ground plan, and some beyond
  // it.
  template <typename Visit>
  void for_players_near(Vec3 point, float reach, Visit visit) const {
    player_map.for_each_near(plan(point), reach, [&](std::size_t seat) {
      if (players[seat].is_prey()) {
        visit(PlayerRef{static_cast<Seat>(seat), players[seat].life}, players[seat]);
      }
    });
  }

  std::vector<Thing>::const_iterator thing_with(EntityId id) const {
    const auto found = std::ranges::lower_bound(things, id, {}, &Thing::id);
    return found != things.end() && found->id == id ? found : things.end();
  }

  bool is_clear(Vec3 from, Vec3 to) const { return rays.is_clear(from, to, doors.states()); }
  bool is_open(Vec3 from, Vec3 to) const { return rays.is_open(from, to, doors.states()); }
  // Whether one at `from` could both see and hit `to`.
  bool is_exposed(Vec3 from, Vec3 to) const { return is_clear(from, to) && is_open(from, to); }
  // A place up to `radius` of walking from `centre`.
  Place random_place_near(const Place& centre, float radius, Random& random) const;

  // Opens or shuts it, with a noise. A door does not shut on someone who stands in it.
  void work_door(DoorId door, Noise noise);
  void launch(Projectile projectile);

  void emit(EventKind kind, EntityId subject, std::uint32_t value = 0, EntityId other = kNoEntity,
            float speed = 1) {
    events.push_back({kind, subject, other, value, speed});
  }
  void emit(Cue cue, EntityId subject) { emit(EventKind::cue, subject, static_cast<CueId>(cue)); }

  const NavMesh& nav;
  const RayScene& rays;
  Tick now = 0;
  Doors doors;
  Crowd crowd;
  std::vector<Player> players;
  float fastest_pace = 1;  // that any of them has had
  PlayerMap player_map;
  std::vector<Thing> things;  // in order of id
  std::vector<PatrolPoint> patrol_points;
  std::vector<Projectile> projectiles;
  EntityId projectiles_launched = 0;
  std::vector<Noise> noises;
  std::vector<Hit> hits;
  std::vector<Event> events;
};

}  // namespace ghould
