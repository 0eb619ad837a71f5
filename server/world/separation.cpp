#include "server/world/separation.h"

#include <algorithm>
#include <utility>

#include "protocol/random.h"
#include "server/world/lanes.h"

namespace ghould {
namespace {

using lanes::Floats;
using lanes::Vectors;

// Bodies further apart in height than this are on different floors.
constexpr float kSameFloor = 1.5F;
// A pair undoes about four times this share of its overlap with one push. More would make it shake.
constexpr float kStiffness = 0.24F;
// Those who meet head on both keep right, which sorts a doorway into two lanes.
constexpr float kKeepRight = 1.5F;
// In a heap of bodies, this many from the middle of each run tell which way is out.
constexpr std::uint32_t kMostInRun = 128;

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
  bodies_.resize(body_count);
  pushes_.resize(body_count);
  yielders_.resize(body_count);
  grid_.reserve(body_count);
  for (auto* sorted : {&sorted_.x, &sorted_.y, &sorted_.z, &sorted_.radius, &sorted_.berth,
                       &sorted_.heading_x, &sorted_.heading_z}) {
    sorted->resize(body_count + lanes::kCount);
  }
}

[[gnu::always_inline]] inline Vec2 Separation::push_on(Yielder yielder) const {
  constexpr float kNeverZero = 1e-6F;
  const std::uint32_t rank = yielder.rank;
  const Vec2 heading{sorted_.heading_x[rank], sorted_.heading_z[rank]};
  Vectors push{};
  Floats oncoming{};
  for (const SpatialGrid::Run run : grid_.runs_around(yielder.cell)) {
    const std::uint32_t spared = (std::max(run.end - run.first, kMostInRun) - kMostInRun) / 2;
    const std::uint32_t end = run.end - spared;
    std::uint32_t first = run.first + spared;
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

// Returns the bodies that have a heading.
std::span<const Separation::Yielder> Separation::sort() {
  constexpr float kLeastRadius = 0.1F;
  grid_.sort(points_, 2 * kBerth * std::max(kLeastRadius, std::exchange(largest_radius_, 0)));
  std::size_t count = 0;
  for (std::uint32_t rank = 0; const std::uint32_t index : grid_.order()) {
    const Body& body = bodies_[index];
    sorted_.x[rank] = body.position.x;
    sorted_.y[rank] = body.position.y;
    sorted_.z[rank] = body.position.z;
    sorted_.radius[rank] = body.radius;
    sorted_.berth[rank] = body.berth;
    sorted_.heading_x[rank] = body.heading.x;
    sorted_.heading_z[rank] = body.heading.y;
    yielders_[count] = {rank++, grid_.cell_of(index)};
    count += length_squared(body.heading) > 0 ? 1 : 0;
  }
  return std::span(yielders_).first(count);
}

GHOULD_WIDE_VECTORS void Separation::solve() {
  std::ranges::fill(pushes_, Vec2(0));
  for (const Yielder yielder : sort()) {
    pushes_[grid_.order()[yielder.rank]] = push_on(yielder);
  }
}

}  // namespace ghould
