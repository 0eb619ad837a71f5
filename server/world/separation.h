#pragma once

#include <cstdint>
#include <vector>

#include "protocol/geometry.h"
#include "server/world/spatial_grid.h"

namespace ghould {

// Works out how far overlapping bodies should step apart.
class Separation {
 public:
  // Bodies are numbered from 0. A new one is absent until it is placed.
  void resize(std::size_t body_count);

  // A radius of 0 takes a body out. One that does not `yield` pushes others, but has no push
  // itself.
  void place(std::size_t body, Vec3 position, float radius, bool yields) {
    points_[body] = plan(position) + shifts_[body];
    traits_[body] = {position.y, radius, yields};
  }

  void solve();
  const SpatialGrid& grid() const { return grid_; }
  // For a body that yields.
  Vec2 push(std::size_t body) const { return pushes_[body]; }

 private:
  struct Traits {
    float height = 0;
    float radius = 0;
    bool yields = false;
  };

  Vec2 push_on(std::uint32_t sorted, std::uint32_t body) const;

  // A tiny offset of each body's own, so that two on the very same spot still part.
  std::vector<Vec2> shifts_;
  std::vector<Vec2> points_;
  std::vector<Traits> traits_;
  std::vector<Vec2> pushes_;
  std::vector<std::uint32_t> yielding_;
  SpatialGrid grid_;
  // In the grid's order, to be read eight at a time.
  std::vector<float> sorted_x_;
  std::vector<float> sorted_y_;
  std::vector<float> sorted_z_;
  std::vector<float> sorted_radius_;
};

}  // namespace ghould
