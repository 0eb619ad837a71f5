#include "server/level/floor_areas.h"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "server/level/in_parallel.h"

namespace ghould {
namespace {

using Group = std::span<const int>;

// Visits each connected group of the spans whose areas have the same `kind_of`, unless that is 0.
template <typename KindOf, typename Visit>
void for_groups(const FloorSpans& spans, KindOf kind_of, Visit visit) {
  std::vector<std::uint8_t> unseen(spans.count() + 1);
  std::ranges::transform(std::span(spans.field().areas, spans.count()), unseen.begin(), kind_of);
  std::vector<int> group;
  group.reserve(spans.count());
  for (auto seed = unseen.begin();
       (seed = std::find_if(seed, unseen.end(), std::identity{})) != unseen.end();) {
    const std::uint8_t kind = std::exchange(*seed, 0);
    group.assign(1, static_cast<int>(seed - unseen.begin()));
    // NOLINTNEXTLINE(modernize-loop-convert): the group grows meanwhile
    for (std::size_t index = 0; index < group.size(); ++index) {
      for (const int next : spans.neighbours(group[index])) {
        if (unseen[next] == kind) {
          unseen[next] = 0;
          group.push_back(next);
        }
      }
    }
    visit(Group(group));
  }
}

void set_area(FloorSpans& spans, Group group, std::uint8_t area) {
  for (const int span : group) {
    spans.area(span) = area;
  }
}

// Level floor ends two cells short of a step or slope, which is further than an outline strays
// when it is simplified.
void mark_margins_of_steps(FloorSpans& spans) {
  std::vector<std::uint8_t> at_step(spans.count() + 1);
  in_parallel(spans.count(), kSpansInARun, [&](int span) {
    const auto is_step = [&](int next) {
      return next != spans.none() &&
             (spans.layer(next) != spans.layer(span) || spans.area(next) == kUnevenArea);
    };
    at_step[span] =
        spans.area(span) != RC_NULL_AREA && std::ranges::any_of(spans.neighbours(span), is_step)
            ? 1
            : 0;
  });
  in_parallel(spans.count(), kSpansInARun, [&](int span) {
    const auto is_at_step = [&](int other) { return at_step[other] != 0; };
    if (spans.area(span) == kLevelArea &&
        (is_at_step(span) || std::ranges::any_of(spans.neighbours(span), is_at_step))) {
      spans.area(span) = kUnevenArea;
    }
  });
}

// A stair's tread is level too, but is not worth polygons of its own.
void absorb_small_levels(FloorSpans& spans) {
  constexpr float kSmallestLevel = 2;  // square metres
  const rcCompactHeightfield& field = spans.field();
  const auto at_border = [&](int span) {
    const glm::ivec2 cell = spans.cell(span);
    return std::min(cell.x, cell.y) < field.borderSize ||
           std::max(cell.x, cell.y) >= field.width - field.borderSize;
  };
  for_groups(
      spans, [](std::uint8_t area) { return area == kLevelArea; },
      [&](Group level) {
        // At the border it may be a small part of a large floor.
        if (static_cast<float>(level.size()) * field.cs * field.cs < kSmallestLevel &&
            std::ranges::none_of(level, at_border)) {
          set_area(spans, level, kUnevenArea);
        }
      });
}

// Gives neighbouring patches of uneven ground different ids, as on a chessboard.
void cut_into_patches(TileFloor& floor) {
  constexpr float kPatchWidth = 6.4F;
  constexpr int kFewestPatchCells = 12;
  FloorSpans& spans = floor.spans;
  const int patch_cells =
      std::max(kFewestPatchCells, static_cast<int>(kPatchWidth / spans.field().cs));
  in_parallel(spans.count(), kSpansInARun, [&](int span) {
    if (spans.area(span) == kUnevenArea) {
      const glm::ivec2 colour = ((floor.first_cell + spans.cell(span)) / patch_cells) & 1;
      spans.area(span) = static_cast<std::uint8_t>(kUnevenArea + colour.x + 2 * colour.y);
    }
  });
}

// Recast cannot outline a region that passes over itself, as a spiral stair does. A slice that is
// lower than the agent cannot.
void slice_spirals(FloorSpans& spans) {
  constexpr std::uint8_t kColours = 4;
  const rcCompactHeightfield& field = spans.field();
  std::vector<std::uint8_t> taken(static_cast<std::size_t>(field.width) * field.height);
  const auto mark = [&](int span, std::uint8_t value) {
    return std::exchange(taken[spans.cell(span).y * field.width + spans.cell(span).x], value) != 0;
  };
  for_groups(
      spans, [](std::uint8_t area) { return area >= kUnevenArea ? area : RC_NULL_AREA; },
      [&](Group patch) {
        const bool passes_over_itself =
            std::ranges::any_of(patch, [&](int span) { return mark(span, 1); });
        for (const int span : patch) {
          mark(span, 0);
          if (passes_over_itself && spans.layer(span) / field.walkableHeight % 2 == 1) {
            spans.area(span) += kColours;
          }
        }
      });
}

}  // namespace

float least_upness(const BakeSettings& settings) {
  // So that a ramp of exactly the steepest slope is not left to rounding.
  constexpr float kSlopeSlack = 0.05F;
  return direction_from_degrees(settings.agent_slope + kSlopeSlack).y;
}

std::uint8_t area_of(const TriangleCorners& triangle, float least_upness) {
  constexpr float kLevelSlope = 1e-4F;
  const Vec3 normal = area_normal(triangle);
  if (normal.y <= 0 || normal.y < least_upness * glm::length(normal)) {
    return RC_NULL_AREA;
  }
  return glm::length(plan(normal)) <= kLevelSlope * normal.y ? kLevelArea : kUnevenArea;
}

void remove_buried_floor(TileFloor& floor, const TriangleIndex& geometry) {
  constexpr std::size_t kSamples = 16;
  // Off centre, so that a line from it seldom runs through the edge between two triangles.
  constexpr Vec2 kWithinCell{0.37F, 0.61F};
  FloorSpans& spans = floor.spans;
  const rcCompactHeightfield& field = spans.field();
  const auto buried = [&](int span) {
    const int waist = spans.layer(span) + field.walkableHeight / 2;
    return geometry.inside_solid(floor.origin +
                                 at_height((Vec2(spans.cell(span)) + kWithinCell) * field.cs,
                                           static_cast<float>(waist) * field.ch));
  };
  for_groups(
      spans, [](std::uint8_t area) { return area != RC_NULL_AREA; },
      [&](Group island) {
        for (std::size_t sample = 0; sample < kSamples; ++sample) {
          if (!buried(island[sample * island.size() / kSamples])) {
            return;
          }
        }
        set_area(spans, island, RC_NULL_AREA);
      });
}

void divide_into_areas(TileFloor& floor) {
  mark_margins_of_steps(floor.spans);
  absorb_small_levels(floor.spans);
  cut_into_patches(floor);
  slice_spirals(floor.spans);
}

}  // namespace ghould
