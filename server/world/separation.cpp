#include "server/world/separation.h"

#include <algorithm>

#include "protocol/random.h"
#include "server/world/wide_vectors.h"

namespace ghould {
namespace {

// Always eight lanes, summed in one order, so that every CPU rounds alike.
constexpr std::uint32_t kLanes = 8;
using Floats = float __attribute__((vector_size(kLanes * sizeof(float))));
using Integers = std::int32_t __attribute__((vector_size(kLanes * sizeof(float))));

// Bodies further apart in height than this are on different floors.
constexpr float kSameFloor = 1.5F;
// A pair undoes about four times this share of its overlap in a tick. More would make crowds shake.
constexpr float kStiffness = 0.2F;
// In a heap of bodies, this many from each run tell which way is out.
constexpr std::uint32_t kMostInRun = 32;

// Clang ignores a lower alignment on Floats itself.
struct [[gnu::packed, gnu::may_alias]] Unaligned {
  Floats lanes;
};

const Unaligned& load(const std::vector<float>& values, std::uint32_t first) {
  return *reinterpret_cast<const Unaligned*>(&values[first]);
}

float sum(const Floats& lanes) {
  return ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6])) +
         ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]));
}

}  // namespace

void Separation::resize(std::size_t body_count) {
  constexpr float kLargestShift = 0.01F;
  while (shifts_.size() < body_count) {
    shifts_.push_back(direction_from_degrees(Random(shifts_.size()).fraction() * 360) *
                      kLargestShift);
  }
  points_.resize(body_count);
  traits_.resize(body_count);
  pushes_.resize(body_count);
  yielding_.resize(body_count);
  grid_.reserve(body_count);
  for (auto* sorted : {&sorted_x_, &sorted_y_, &sorted_z_, &sorted_radius_}) {
    sorted->resize(body_count + kLanes);
  }
}

[[gnu::always_inline]] inline Vec2 Separation::push_on(std::uint32_t sorted,
                                                       std::uint32_t body) const {
  constexpr float kNeverZero = 1e-6F;
  Floats push_x{};
  Floats push_z{};
  for (const SpatialGrid::Run run : grid_.runs_around(body)) {
    const std::uint32_t end = std::min(run.end, run.first + kMostInRun);
    std::uint32_t first = run.first;
    do {  // an empty run costs less to mask than to branch round
      const Floats away_x = sorted_x_[sorted] - load(sorted_x_, first).lanes;
      const Floats away_y = sorted_y_[sorted] - load(sorted_y_, first).lanes;
      const Floats away_z = sorted_z_[sorted] - load(sorted_z_, first).lanes;
      const Floats reach = sorted_radius_[sorted] + load(sorted_radius_, first).lanes;
      const Floats gap_squared = away_x * away_x + away_z * away_z + kNeverZero;
      // Times the gap, this is about twice the overlap, and needs no square root.
      const Floats strength = reach * reach / gap_squared - 1;
      const Integers counts =
          (Integers{0, 1, 2, 3, 4, 5, 6, 7} < static_cast<std::int32_t>(end - first)) &
          (strength > 0) & (away_y * away_y < kSameFloor * kSameFloor);
      push_x += counts ? away_x * strength : 0;
      push_z += counts ? away_z * strength : 0;
      first += kLanes;
    } while (first < end);
  }
  return Vec2(sum(push_x), sum(push_z)) * kStiffness;
}

GHOULD_WIDE_VECTORS void Separation::solve() {
  constexpr float kFarBelow = -1e6F;
  float largest_radius = 0.1F;
  for (const Traits& traits : traits_) {
    largest_radius = std::max(largest_radius, traits.radius);
  }
  grid_.sort(points_, 2 * largest_radius);

  const auto order = grid_.order();
  std::size_t yielding = 0;
  for (std::uint32_t sorted = 0; sorted < order.size(); ++sorted) {
    const std::uint32_t body = order[sorted];
    const Traits& traits = traits_[body];
    sorted_x_[sorted] = points_[body].x;
    sorted_y_[sorted] = traits.radius > 0 ? traits.height : kFarBelow;
    sorted_z_[sorted] = points_[body].y;
    sorted_radius_[sorted] = traits.radius;
    yielding_[yielding] = sorted;
    yielding += traits.yields ? 1 : 0;
  }
  for (const std::uint32_t sorted : std::span(yielding_).first(yielding)) {
    pushes_[order[sorted]] = push_on(sorted, order[sorted]);
  }
}

}  // namespace ghould
