#pragma once

#include <array>
#include <span>

#include "server/world/sheaf.h"
#include "server/world/world.h"

namespace ghould {

// The panels that last hid one entity from one player, newest first. They save time, and decide
// nothing but a line that passes within 2 mm of a panel's edge.
using Cover = std::array<PanelId, 8>;

// The lines along which one looker might see one entity.
class Sightlines {
 public:
  void clear();
  // All lines of sight come first. Each returns its own bit.
  Sheaf::Lines add_sight(Vec3 eye, Vec3 point) { return sheaf_.add(eye, point); }
  // The entity has to go this way before `sights` count. A wall would stop it, but a door might
  // not.
  void add_move(Vec3 from, Vec3 to, Sheaf::Lines sights);
  // Every sight counts after all.
  void drop_moves() { move_count_ = 0; }

  // Takes this many metres off the end of each line of sight.
  void shorten(float metres) { sheaf_.shorten(metres); }

  // Call it once. It tries the panels in `cover` first, and adds those that it finds.
  bool is_any_clear(const World& world, std::span<PanelId> cover);

 private:
  struct Move {
    Vec3 from;
    Vec3 to;
    Sheaf::Lines sights;
    Sheaf::Lines own;
  };

  Sheaf::Lines stopped_by(const Panel& panel, const World& world) const;

  Sheaf sheaf_;
  std::array<Move, 8> moves_{};
  std::size_t move_count_ = 0;
};

}  // namespace ghould
