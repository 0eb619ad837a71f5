#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "protocol/nav/surface.h"
#include "protocol/snapshot/record.h"
#include "server/world/spatial_grid.h"

namespace ghould {

class Match;

// A match's entities as snapshots carry them. It is worked out once a tick, for all its clients.
class Scene {
 public:
  // Leaving the frames saves two bits a tick and coming back costs 32 bytes, so a pause is not
  // enough.
  static constexpr std::uint8_t kTicksToRest = 120;

  struct Item {
    bool has_changed() const { return still_for == 0; }
    bool is_at_rest() const { return still_for == kTicksToRest; }
    bool is_always_known() const { return role == Role::player || role == Role::thing; }
    // Projectiles are too quick to wait for a turn, and a spawn's event would be gone by then.
    bool cannot_wait() const { return role == Role::projectile || is_new; }

    net::Record record;
    Role role = Role::player;
    std::uint8_t still_for = 0;  // ticks, up to kTicksToRest
    bool is_new = false;         // on this tick
    Vec3 position{};
    Vec3 step{};                       // since the last tick
    std::optional<PolygonId> polygon;  // a monster's
  };

  // It leaves every entity in `states` too.
  void update(const Match& match, std::vector<EntityState>& states);
  // `states` are in order of id.
  void update(std::span<const EntityState> states, const Catalog& catalog);
  std::span<const Item> items() const { return items_; }
  const Item* find(EntityId id) const;
  // Among items().
  std::uint32_t place_of(const Item& item) const {
    return static_cast<std::uint32_t>(&item - items_.data());
  }

  // Only a large scene has an index, as a small one is quicker to go through.
  struct Index {
    std::vector<std::uint32_t> urgent;  // the items that are always known, or cannot wait
    std::vector<Vec2> points;
    SpatialGrid grid;  // of all items
  };
  const Index* index() const { return index_.get(); }

 private:
  void update_index();
  // Gives each state its item, which is a blank one if it is new.
  void realign(std::span<const EntityState> states);

  std::vector<Item> items_;
  std::vector<Item> earlier_;
  std::unique_ptr<Index> index_;
};

}  // namespace ghould
