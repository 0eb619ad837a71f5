#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "protocol/geometry.h"
#include "server/world/spatial_grid.h"

namespace ghould {

// Works out how far bodies that are too close should step apart.
class Separation {
 public:
  // Bodies are numbered from 0. A new one is absent until it is placed.
  void resize(std::size_t body_count);

  // A radius of 0 takes a body out. One with no heading pushes others, but has no push itself.
  void place_monster(std::size_t index, Vec3 position, float radius, Vec2 heading) {
    place(index, position, radius, kBerth, heading);
  }
  // A player gets no berth, being there to be touched.
  void place_player(std::size_t index, Vec3 position, float radius) {
    place(index, position, radius, 1, {});
  }

  void solve();
  const SpatialGrid& grid() const { return grid_; }
  // In metres, to be spread over the ticks until the next solve.
  Vec2 push(std::size_t index) const { return pushes_[index]; }

 private:
  // Monsters start to give way before they touch, so that a press uses up this room and not theirs.
  static constexpr float kBerth = 1.6F;
  static constexpr float kFarBelow = -1e6F;

  struct alignas(32) Body {
    Vec3 position{0, kFarBelow, 0};
    float radius = 0;
    float berth = 0;  // what the others keep from it, as a multiple of touching distance
    Vec2 heading{};
  };

  // The bodies in the grid's order, to be read eight at a time.
  struct Sorted {
    std::vector<float> x;
    std::vector<float> y;
    std::vector<float> z;
    std::vector<float> radius;
    std::vector<float> berth;
    std::vector<float> heading_x;
    std::vector<float> heading_z;
  };

  struct Yielder {
    std::uint32_t rank = 0;
    SpatialGrid::Cell cell = 0;
  };

  void place(std::size_t index, Vec3 position, float radius, float berth, Vec2 heading) {
    const Vec2 point = points_[index] = plan(position) + shifts_[index];
    Body& body = bodies_[index];
    body.position = at_height(point, radius > 0 ? position.y : kFarBelow);
    body.radius = radius;
    body.berth = berth;
    body.heading = heading;
    if (radius > largest_radius_) {
      largest_radius_ = radius;
    }
  }
  std::span<const Yielder> sort();
  Vec2 push_on(Yielder yielder) const;

  // A tiny offset of each body's own, so that two on the very same spot still part.
  std::vector<Vec2> shifts_;
  std::vector<Vec2> points_;
  std::vector<Body> bodies_;
  std::vector<Vec2> pushes_;
  std::vector<Yielder> yielders_;
  float largest_radius_ = 0;  // since the last solve
  SpatialGrid grid_;
  Sorted sorted_;
};

}  // namespace ghould
