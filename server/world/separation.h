#pragma once

#include <cstdint>
#include <vector>

#include "protocol/geometry.h"
#include "server/world/spatial_grid.h"

namespace ghould {

// Works out how far bodies that are too close should step apart.
class Separation {
 public:
  struct Body {
    Vec3 position{};
    float radius = 0;  // 0 takes it out
    Vec2 heading{};    // zero for one that stands: it pushes others, but has no push itself
    bool is_player = false;
  };

  // Bodies are numbered from 0. A new one is absent until it is placed.
  void resize(std::size_t body_count);

  void place(std::size_t index, const Body& body) {
    points_[index] = plan(body.position) + shifts_[index];
    traits_[index] = {body.position.y, body.is_player ? -body.radius : body.radius, body.heading};
  }

  void solve();
  const SpatialGrid& grid() const { return grid_; }
  Vec2 push(std::size_t index) const { return pushes_[index]; }

 private:
  struct Traits {
    float height = 0;
    float radius = 0;  // negative for a player
    Vec2 heading{};
  };

  // In the grid's order, to be read eight at a time.
  struct Sorted {
    std::vector<float> x;
    std::vector<float> y;
    std::vector<float> z;
    std::vector<float> radius;
    std::vector<float> berth;  // what the others keep from it, as a multiple of touching distance
    std::vector<float> heading_x;
    std::vector<float> heading_z;
  };

  Vec2 push_on(std::uint32_t rank, std::uint32_t index) const;

  // A tiny offset of each body's own, so that two on the very same spot still part.
  std::vector<Vec2> shifts_;
  std::vector<Vec2> points_;
  std::vector<Traits> traits_;
  std::vector<Vec2> pushes_;
  std::vector<std::uint32_t> yielding_;
  SpatialGrid grid_;
  Sorted sorted_;
};

}  // namespace ghould
