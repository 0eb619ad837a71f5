#include "server/level/floor_areas.h"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace ghould {
namespace {

// One storey of one cell.
struct Span {
  glm::ivec2 cell{};
  int index = 0;
};

template <typename Visit>
void for_spans(const rcCompactHeightfield& field, Visit visit) {
  for (int row = 0; row < field.height; ++row) {
    for (int column = 0; column < field.width; ++column) {
      const rcCompactCell& cell = field.cells[row * field.width + column];
      for (int index = cell.index; index < cell.index + cell.count; ++index) {
        if (field.areas[index] != RC_NULL_AREA) {
          visit(Span{{column, row}, index});
        }
      }
    }
  }
}

// Those one step away, even if they are too near a wall to stand on.
template <typename Visit>
void for_neighbours(const rcCompactHeightfield& field, Span span, Visit visit) {
  for (int side = 0; side < 4; ++side) {
    if (const int storey = rcGetCon(field.spans[span.index], side); storey != RC_NOT_CONNECTED) {
      const glm::ivec2 cell = span.cell + glm::ivec2(rcGetDirOffsetX(side), rcGetDirOffsetY(side));
      visit(Span{cell, field.cells[cell.y * field.width + cell.x].index + storey});
    }
  }
}

// Visits each connected group of the spans whose area id is `wanted`.
template <typename Wanted, typename Visit>
void for_groups(const rcCompactHeightfield& field, Wanted wanted, Visit visit) {
  std::vector<std::uint8_t> seen(field.spanCount);
  std::vector<Span> group;
  const auto add = [&](Span span) {
    if (seen[span.index] == 0 && wanted(field.areas[span.index])) {
      seen[span.index] = 1;
      group.push_back(span);
    }
  };
  for_spans(field, [&](Span seed) {
    add(seed);
    // NOLINTNEXTLINE(modernize-loop-convert): the group grows meanwhile
    for (std::size_t next = 0; next < group.size(); ++next) {
      for_neighbours(field, group[next], add);
    }
    if (!group.empty()) {
      visit(std::span<const Span>(group));
      group.clear();
    }
  });
}

void set_area(rcCompactHeightfield& field, std::span<const Span> spans, std::uint8_t area) {
  for (const Span span : spans) {
    field.areas[span.index] = area;
  }
}

// Level floor ends two cells short of a step or slope, which is further than an outline strays
// when it is simplified.
void mark_margins_of_steps(rcCompactHeightfield& field) {
  std::vector<Span> margin;
  for_spans(field, [&](Span span) {
    bool at_step = false;
    for_neighbours(field, span, [&](Span next) {
      at_step = at_step || field.spans[next.index].y != field.spans[span.index].y ||
                field.areas[next.index] == kUnevenArea;
    });
    if (at_step) {
      margin.push_back(span);
    }
  });
  set_area(field, margin, kUnevenArea);
  for (const Span span : margin) {
    for_neighbours(field, span, [&](Span next) {
      if (field.areas[next.index] == kLevelArea) {
        field.areas[next.index] = kUnevenArea;
      }
    });
  }
}

// A stair's tread is level too, but is not worth polygons of its own.
void absorb_small_levels(rcCompactHeightfield& field) {
  constexpr float kSmallestLevel = 2;  // square metres
  const auto at_border = [&](Span span) {
    return std::min(span.cell.x, span.cell.y) < field.borderSize ||
           std::max(span.cell.x, span.cell.y) >= field.width - field.borderSize;
  };
  for_groups(
      field, [](std::uint8_t area) { return area == kLevelArea; },
      [&](std::span<const Span> level) {
        // At the border it may be a small part of a large floor.
        if (static_cast<float>(level.size()) * field.cs * field.cs < kSmallestLevel &&
            std::ranges::none_of(level, at_border)) {
          set_area(field, level, kUnevenArea);
        }
      });
}

// Gives neighbouring patches of uneven ground different ids, as on a chessboard.
void cut_into_patches(TileFloor& floor) {
  constexpr float kPatchWidth = 6.4F;
  constexpr int kFewestPatchCells = 12;
  rcCompactHeightfield& field = *floor.field;
  const int patch_cells = std::max(kFewestPatchCells, static_cast<int>(kPatchWidth / field.cs));
  for_spans(field, [&](Span span) {
    if (field.areas[span.index] == kUnevenArea) {
      const glm::ivec2 colour = ((floor.first_cell + span.cell) / patch_cells) & 1;
      field.areas[span.index] = static_cast<std::uint8_t>(kUnevenArea + colour.x + 2 * colour.y);
    }
  });
}

// Recast cannot outline a region that passes over itself, as a spiral stair does. A slice that is
// lower than the agent cannot.
void slice_spirals(rcCompactHeightfield& field) {
  constexpr std::uint8_t kColours = 4;
  std::vector<const Span*> owner(static_cast<std::size_t>(field.width) * field.height);
  const auto passes_over_itself = [&](std::span<const Span> patch) {
    bool found = false;
    for (const Span& span : patch) {
      found = std::exchange(owner[span.cell.y * field.width + span.cell.x], &span) || found;
    }
    for (const Span& span : patch) {
      owner[span.cell.y * field.width + span.cell.x] = nullptr;
    }
    return found;
  };
  for (std::uint8_t colour = kUnevenArea; colour < kUnevenArea + kColours; ++colour) {
    for_groups(
        field, [&](std::uint8_t area) { return area == colour; },
        [&](std::span<const Span> patch) {
          if (!passes_over_itself(patch)) {
            return;
          }
          for (const Span span : patch) {
            const bool odd = field.spans[span.index].y / field.walkableHeight % 2 == 1;
            field.areas[span.index] = odd ? colour + kColours : colour;
          }
        });
  }
}

}  // namespace

void remove_buried_floor(TileFloor& floor, const TriangleIndex& geometry) {
  constexpr std::size_t kSamples = 16;
  // Off centre, so that a line from it seldom runs through the edge between two triangles.
  constexpr Vec2 kWithinCell{0.37F, 0.61F};
  rcCompactHeightfield& field = *floor.field;
  const auto buried = [&](Span span) {
    const int waist = field.spans[span.index].y + field.walkableHeight / 2;
    return geometry.inside_solid(floor.origin +
                                 at_height((Vec2(span.cell) + kWithinCell) * field.cs,
                                           static_cast<float>(waist) * field.ch));
  };
  for_groups(
      field, [](std::uint8_t area) { return area != RC_NULL_AREA; },
      [&](std::span<const Span> island) {
        for (std::size_t sample = 0; sample < kSamples; ++sample) {
          if (!buried(island[sample * island.size() / kSamples])) {
            return;
          }
        }
        set_area(field, island, RC_NULL_AREA);
      });
}

void divide_into_areas(TileFloor& floor) {
  mark_margins_of_steps(*floor.field);
  absorb_small_levels(*floor.field);
  cut_into_patches(floor);
  slice_spirals(*floor.field);
}

}  // namespace ghould
