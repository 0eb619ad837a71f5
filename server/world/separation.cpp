#include "server/world/separation.h"

#include <algorithm>

#include "protocol/random.h"
#include "server/world/lanes.h"

namespace ghould {
namespace {

using lanes::Floats;
using lanes::Vectors;

// Bodies further apart in height than this are on different floors.
constexpr float kSameFloor = 1.5F;
// Monsters start to give way before they touch, so that a press uses up this room and not theirs.
constexpr float kBerth = 1.6F;
// More would make crowds shake.
constexpr float kStiffness = 0.08F;
// Those who meet head on both keep right, which sorts a doorway into two lanes.
constexpr float kKeepRight = 1.5F;
// In a heap of bodies, this many from each run tell which way is out.
constexpr std::uint32_t kMostInRun = 32;

// Clang ignores a lower alignment on Floats itself.
struct [[gnu::packed, gnu::may_alias]] Unaligned {
  Floats lanes;
};

[[gnu::always_inline]] inline Floats load(const std::vector<float>& values, std::uint32_t first) {
  return reinterpret_cast<const Unaligned*>(&values[first])->lanes;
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
  for (auto* sorted : {&sorted_.x, &sorted_.y, &sorted_.z, &sorted_.radius, &sorted_.berth,
                       &sorted_.heading_x, &sorted_.heading_z}) {
    sorted->resize(body_count + lanes::kCount);
  }
}

[[gnu::always_inline]] inline Vec2 Separation::push_on(std::uint32_t rank,
                                                       std::uint32_t index) const {
  constexpr float kNeverZero = 1e-6F;
  const Vec2 heading{sorted_.heading_x[rank], sorted_.heading_z[rank]};
  Vectors push{};
  Floats oncoming{};
  for (const SpatialGrid::Run run : grid_.runs_around(index)) {
    const std::uint32_t end = std::min(run.end, run.first + kMostInRun);
    std::uint32_t first = run.first;
    do {  // an empty run costs less to mask than to branch round
      const Vectors away{sorted_.x[rank] - load(sorted_.x, first),
                         sorted_.z[rank] - load(sorted_.z, first)};
      const Floats above = sorted_.y[rank] - load(sorted_.y, first);
      const Floats reach =
          (sorted_.radius[rank] + load(sorted_.radius, first)) * load(sorted_.berth, first);
      // Times the gap, this is about twice the overlap, and needs no square root.
      const Floats closeness = reach * reach / (dot(away, away) + kNeverZero) - 1;
      const lanes::Truths counts =
          (lanes::Integers{0, 1, 2, 3, 4, 5, 6, 7} < static_cast<std::int32_t>(end - first)) &
          (above * above < kSameFloor * kSameFloor);
      const Floats strength = counts ? lanes::max(closeness, Floats{}) : 0;
      push = push + away * strength;

      const Floats behind = away.x * heading.x + away.z * heading.y;
      const Floats alike =
          load(sorted_.heading_x, first) * heading.x + load(sorted_.heading_z, first) * heading.y;
      oncoming += lanes::min(behind, Floats{}) * lanes::min(alike, Floats{}) * strength;
      first += lanes::kCount;
    } while (first < end);
  }
  const Vec2 right = Vec2(-heading.y, heading.x) * kKeepRight;
  return sum(push + Vectors{oncoming * right.x, oncoming * right.y}) * kStiffness;
}

GHOULD_WIDE_VECTORS void Separation::solve() {
  constexpr float kFarBelow = -1e6F;
  float largest_radius = 0.1F;
  for (const Traits& traits : traits_) {
    largest_radius = std::max(largest_radius, std::abs(traits.radius));
  }
  grid_.sort(points_, 2 * kBerth * largest_radius);

  const auto order = grid_.order();
  std::size_t yielding = 0;
  for (std::uint32_t rank = 0; rank < order.size(); ++rank) {
    const Traits& traits = traits_[order[rank]];
    sorted_.x[rank] = points_[order[rank]].x;
    sorted_.y[rank] = traits.radius != 0 ? traits.height : kFarBelow;
    sorted_.z[rank] = points_[order[rank]].y;
    sorted_.radius[rank] = std::abs(traits.radius);
    sorted_.berth[rank] = traits.radius > 0 ? kBerth : 1;  // a player is there to be touched
    sorted_.heading_x[rank] = traits.heading.x;
    sorted_.heading_z[rank] = traits.heading.y;
    yielding_[yielding] = rank;
    yielding += length_squared(traits.heading) > 0 ? 1 : 0;
  }
  std::ranges::fill(pushes_, Vec2(0));
  for (const std::uint32_t rank : std::span(yielding_).first(yielding)) {
    pushes_[order[rank]] = push_on(rank, order[rank]);
  }
}

}  // namespace ghould
