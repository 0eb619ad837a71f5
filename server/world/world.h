#pragma once

#include <cstdint>
#include <vector>

#include "server/world/crowd.h"
#include "server/world/event.h"
#include "server/world/player.h"
#include "server/world/ray_scene.h"
#include "server/world/spatial_grid.h"

namespace ghould {

struct PatrolPoint {
  Place place;
  IslandId island = 0;
};

// The points of one route lie side by side in World::patrol_points.
struct PatrolRoute {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

// Damage that has been dealt, and takes effect at the end of the tick.
struct Hit {
  EntityId attacker = kNoEntity;
  PlayerRef victim;
  std::uint16_t damage = 0;
};

// The bodies and places of one match: what monsters sense and act on.
struct World {
  World(const NavMesh& nav_mesh, const Landmarks& landmarks, const RayScene& ray_scene)
      : nav(nav_mesh), rays(ray_scene), crowd(nav_mesh, landmarks) {}

  // Null once that life is over.
  const Player* find(PlayerRef player) const {
    return player && players[player.seat].life == player.life ? &players[player.seat] : nullptr;
  }

  // Visits every living player within `reach` on the ground plan, and some beyond it.
  template <typename Visit>
  void for_players_near(Vec3 point, float reach, Visit visit) const {
    player_grid.for_each_near(plan(point), reach, [&](std::uint32_t seat) {
      if (players[seat].is_alive()) {
        visit(PlayerRef{static_cast<Seat>(seat), players[seat].life}, players[seat]);
      }
    });
  }

  void emit(EventKind kind, EntityId subject, std::uint32_t value = 0, EntityId other = kNoEntity,
            float speed = 1) {
    events.push_back({kind, subject, other, value, now, speed});
  }

  const NavMesh& nav;
  const RayScene& rays;
  Tick now = 0;
  Crowd crowd;
  std::vector<Player> players;
  SpatialGrid player_grid;
  std::vector<PatrolPoint> patrol_points;
  std::vector<Hit> hits;
  std::vector<Event> events;
};

}  // namespace ghould
