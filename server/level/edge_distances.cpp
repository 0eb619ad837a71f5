#include "server/level/edge_distances.h"

#include <algorithm>

#include "server/level/in_parallel.h"

namespace ghould {
namespace {

// In half cells.
using Distances = std::vector<std::uint16_t>;
constexpr int kStraightStep = 2;
constexpr int kDiagonalStep = 3;
constexpr int kFarthest = 0xffff;

// The span across the corner between `side` and the side before or after it.
int diagonal(const FloorSpans& spans, int span, int side, int turn) {
  return spans.neighbours(spans.neighbours(span)[side])[(side + turn) & 3];
}

// From the nearest span that has a neighbour which is not `alike`, or that has none.
template <typename Alike>
Distances distances_from_edges(const FloorSpans& spans, Alike alike) {
  Distances distances(spans.count() + 1, kFarthest);
  in_parallel(spans.count(), kSpansInARun, [&](int span) {
    for (const int next : spans.neighbours(span)) {
      if (next == spans.none() || !alike(spans.area(span), spans.area(next))) {
        distances[span] = 0;
      }
    }
  });
  const auto from = [&](int span, int side) {
    return std::min(distances[spans.neighbours(span)[side]] + kStraightStep,
                    distances[diagonal(spans, span, side, 3)] + kDiagonalStep);
  };
  const auto shorten = [&](int span, int side, int other_side) {
    distances[span] = static_cast<std::uint16_t>(
        std::min<int>(std::min<int>(distances[span], from(span, other_side)), from(span, side)));
  };
  for (int span = 0; span < spans.count(); ++span) {
    shorten(span, 0, 3);
  }
  for (int span = spans.count() - 1; span >= 0; --span) {
    shorten(span, 2, 1);
  }
  return distances;
}

// The mean of the nine around it. A missing one counts as the span itself.
std::uint16_t blurred(const FloorSpans& spans, const Distances& distances, int span) {
  const auto at = [&](int other) { return distances[other == spans.none() ? span : other]; };
  int sum = distances[span];
  for (int side = 0; side < 4; ++side) {
    sum += at(spans.neighbours(span)[side]) + at(diagonal(spans, span, side, 1));
  }
  return static_cast<std::uint16_t>((sum + 5) / 9);
}

}  // namespace

void keep_from_edges(FloorSpans& spans, int radius) {
  const Distances distances = distances_from_edges(
      spans, [](int area, int other) { return area != RC_NULL_AREA && other != RC_NULL_AREA; });
  std::uint8_t* areas = spans.field().areas;
  std::transform(areas, areas + spans.count(), distances.begin(), areas,
                 [&](std::uint8_t area, int distance) {
                   return distance < radius * kStraightStep ? RC_NULL_AREA : area;
                 });
}

void measure_depths(FloorSpans& spans) {
  const Distances distances = distances_from_edges(spans, std::equal_to{});
  rcCompactHeightfield& field = spans.field();
  field.maxDistance = std::ranges::max(std::span(distances).first(spans.count()));
  field.dist = recast_array<std::uint16_t>(spans.count());
  in_parallel(spans.count(), kSpansInARun, [&](int span) {
    field.dist[span] =
        distances[span] <= kStraightStep ? distances[span] : blurred(spans, distances, span);
  });
}

}  // namespace ghould
