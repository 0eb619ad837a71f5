#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "protocol/entity.h"
#include "protocol/movement.h"
#include "server/ai/rules.h"
#include "server/level/level.h"
#include "server/world/landmarks.h"
#include "server/world/ray_scene.h"
#include "server/world/signposts.h"
#include "server/world/world.h"

namespace ghould {

// One of the things that a marker stands for, on the floor and with a name.
struct Site {
  Place pick_place(const NavMesh& nav, Random& random) const {
    const SizeId size = type != nullptr ? nav.size_nearest(type->size()) : kPlayerSize;
    return place ? nav.settle(size, *place, {})
                 : nav.random_place(nav.largest_island(size), random);
  }

  const Marker* marker = nullptr;
  std::string name;
  std::optional<Place> place;  // left out: each match picks one
  Vec2 facing{0, 1};
  const MonsterType* type = nullptr;
  PatrolRoute route;
};

// A level made ready for play under a set of rules. It never changes, so its matches share it.
class Stage {
 public:
  // Throws Error for a marker that is off the floor or names no known monster.
  Stage(Level level, Rules rules);
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  const Level& level() const { return level_; }
  const NavMesh& nav() const { return *level_.nav; }
  const Rules& rules() const { return rules_; }
  const Catalog& catalog() const { return rules_.catalog; }
  // Holds the tick rate too.
  const MovementRules& movement() const { return rules_.movement; }
  const RayScene& rays() const { return rays_; }
  const Landmarks& landmarks() const { return landmarks_; }
  // Only for a level with a crowd of monsters.
  const std::optional<Signposts>& signposts() const { return signposts_; }

  // In the order of their markers, except that the patrol points of one route lie side by side.
  std::span<const Site> sites(MarkerKind kind) const {
    const auto found = sites_.find(kind);
    return found != sites_.end() ? std::span(found->second) : std::span<const Site>();
  }
  // The patrol points that have no route.
  PatrolRoute unnamed_route() const { return unnamed_route_; }

 private:
  // How many unnamed things have been called "ghoul_1", "patrol_1" and so on.
  using Tally = std::map<std::string, std::uint32_t>;

  void add_sites(const Marker& marker, Tally& unnamed);
  void join_routes();

  Level level_;
  Rules rules_;
  RayScene rays_;
  Landmarks landmarks_;
  std::optional<Signposts> signposts_;
  std::vector<Marker> default_markers_;
  std::map<MarkerKind, std::vector<Site>> sites_;
  PatrolRoute unnamed_route_;
};

// Throws Error, starting with `origin`, if there is none.
const MonsterType& monster_type_named(const Rules& rules, std::string_view name,
                                      std::string_view origin);

// What `marker` stands for, with no name or route yet. Throws Error if it cannot be played.
Site site_of(const Marker& marker, const NavMesh& nav, const Rules& rules);

// Bakes the floor for the size of the marker's monster, if the level lacks it. Throws Error.
void add_body_size(Level& level, const Rules& rules, const Marker& marker);
// The same for every monster that the level can have.
void add_body_sizes(Level& level, const Rules& rules);

// The floor at a point that a user wrote down. Throws Error, starting with `origin`, if none is
// near.
Place floor_at(const NavMesh& nav, Vec3 point, std::string_view origin);

// The name of number `index`, from 0, of `count` things that share `name`: "bot_1", "bot_2".
std::string numbered_name(const std::string& name, std::uint32_t index, std::uint32_t count);

}  // namespace ghould
