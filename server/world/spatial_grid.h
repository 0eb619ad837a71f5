#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "protocol/geometry.h"

namespace ghould {

// Sorts points by the square cell that they fall in, row by row, so that all the points near a
// place lie in a few unbroken runs.
class SpatialGrid {
 public:
  using Cell = std::uint32_t;

  struct Run {
    std::uint32_t first = 0;
    std::uint32_t end = 0;
  };

  // Makes room, so that sorting as many points never allocates.
  void reserve(std::size_t point_count);
  // Cells grow past `least_cell_size` where few points are spread over a large area.
  void sort(std::span<const Vec2> points, float least_cell_size);

  // The indices of the points, in sorted order. Runs refer to this.
  std::span<const std::uint32_t> order() const { return order_; }

  Cell cell_of(std::uint32_t index) const { return cell_of_point_[index]; }
  // The three runs that cover a cell with a point in it, and the eight around that.
  std::array<Run, 3> runs_around(Cell cell) const {
    const std::uint32_t* start = &starts_[cell];
    const std::uint32_t* above = start - columns_;
    const std::uint32_t* below = start + columns_;
    return {{{above[-1], above[2]}, {start[-1], start[2]}, {below[-1], below[2]}}};
  }

  // Visits the index of every point within `reach` of `centre`, and of some that are not.
  template <typename Visit>
  void for_each_near(Vec2 centre, float reach, Visit visit) const {
    const glm::ivec2 low = clamped_cell(centre - reach);
    const glm::ivec2 high = clamped_cell(centre + reach);
    for (int row = low.y; row <= high.y; ++row) {
      const std::uint32_t end = starts_[row * columns_ + high.x + 1];
      for (std::uint32_t sorted = starts_[row * columns_ + low.x]; sorted < end; ++sorted) {
        visit(order_[sorted]);
      }
    }
  }

 private:
  // An empty border one cell wide spares runs_around any check.
  Vec2 cell_at(Vec2 point) const { return (point - corner_) * cells_per_metre_ + 1.0F; }
  glm::ivec2 clamped_cell(Vec2 point) const {
    return glm::clamp(cell_at(point), Vec2(0), Vec2(columns_ - 1, rows_ - 1));
  }

  Vec2 corner_{};
  float cells_per_metre_ = 0;
  int columns_ = 1;
  int rows_ = 1;
  std::vector<std::uint32_t> starts_{0, 0};  // where each cell's points begin in order_
  std::vector<std::uint32_t> cell_of_point_;
  std::vector<std::uint32_t> order_;
};

}  // namespace ghould
