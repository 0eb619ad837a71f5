#include "server/world/spatial_grid.h"

#include <algorithm>
#include <numeric>

namespace ghould {
namespace {

// The most cells along a side, without the border.
float side_limit(std::size_t point_count) {
  constexpr std::size_t kCellsForPoint = 7;
  return std::sqrt(static_cast<float>((point_count + 1) * kCellsForPoint));
}

}  // namespace

void SpatialGrid::reserve(std::size_t point_count) {
  const auto side = static_cast<std::size_t>(side_limit(point_count)) + 4;
  starts_.reserve(side * side + 1);
  cell_of_point_.reserve(point_count);
  order_.reserve(point_count);
}

void SpatialGrid::sort(std::span<const Vec2> points, float least_cell_size) {
  corner_ = points.empty() ? Vec2(0) : points.front();
  Vec2 far_corner = corner_;
  for (const Vec2 point : points) {
    corner_ = glm::min(corner_, point);
    far_corner = glm::max(far_corner, point);
  }
  const Vec2 extent = far_corner - corner_;
  cells_per_metre_ =
      1 / std::max(least_cell_size, std::max(extent.x, extent.y) / side_limit(points.size()));
  const glm::ivec2 last_cell = cell_at(far_corner);
  columns_ = last_cell.x + 2;
  rows_ = last_cell.y + 2;

  // A counting sort: count each cell, sum to find where each ends, then fill from the back.
  starts_.assign(static_cast<std::size_t>(columns_) * rows_ + 1, 0);
  cell_of_point_.resize(points.size());
  order_.resize(points.size());
  for (std::size_t index = 0; index < points.size(); ++index) {
    const glm::ivec2 cell = cell_at(points[index]);
    cell_of_point_[index] = cell.y * columns_ + cell.x;
  }
  for (const std::uint32_t cell : cell_of_point_) {
    ++starts_[cell];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (auto index = static_cast<std::uint32_t>(points.size()); index-- > 0;) {
    order_[--starts_[cell_of_point_[index]]] = index;
  }
}

}  // namespace ghould
