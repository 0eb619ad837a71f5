#include "server/level/floor_spans.h"

#include <algorithm>

#include "server/level/in_parallel.h"

namespace ghould {

struct Standing {
  std::uint16_t layer = 0;
  std::uint8_t headroom = 0;
  std::uint8_t area = 0;
};

struct StandingRow : ColumnRow<Standing> {
  int first_span = 0;
};

namespace {

using Column = std::span<const Solid>;

constexpr int kOpenSky = 0xffff;
constexpr int kMostHeadroom = 0xff;
// Recast has this many bits for the number of a span, and for its links.
constexpr int kMost24Bits = 0xffffff;

// The bottom of the solid that is `index` from the lowest.
int ceiling_at(Column column, std::size_t index) {
  return index < column.size() ? column[index].bottom : kOpenSky;
}

// A low obstacle, such as a kerb, counts as the floor that it is on.
std::uint8_t area_on(Column column, std::size_t index, int climb) {
  const bool is_kerb = column[index].area == RC_NULL_AREA && index > 0 &&
                       column[index].top - column[index - 1].top <= climb;
  return column[is_kerb ? index - 1 : index].area;
}

// Whether a step to one side falls too far, or the sides together slope too steeply.
bool is_ledge(std::size_t storey, int floor, int ceiling, const std::array<Column, 4>& sides,
              int height, int climb) {
  int lowest = floor;
  int highest = floor;
  for (const Column side : sides) {
    if (storey < side.size() && side[storey].top == floor &&
        ceiling_at(side, storey + 1) > floor + climb) {
      continue;  // the same floor goes on, as it mostly does
    }
    if (ceiling_at(side, 0) - floor >= height) {
      return true;
    }
    for (std::size_t index = 0; index < side.size() && side[index].top <= floor + climb; ++index) {
      const int next = side[index].top;
      if (std::min(ceiling, ceiling_at(side, index + 1)) - std::max(floor, next) >= height) {
        lowest = std::min(lowest, next);
        highest = std::max(highest, next);
      }
    }
  }
  return highest - lowest > climb;
}

// The outermost cells are all at a ledge.
StandingRow standings_in(std::span<const SolidRow> rows, int row, int height, int climb) {
  const int last = static_cast<int>(rows.size()) - 1;
  StandingRow found;
  found.starts.resize(rows.size() + 1);
  if (row == 0 || row == last) {
    return found;
  }
  found.items.reserve(rows[row].items.size());
  for (int cell = 1; cell < last; ++cell) {
    const Column column = rows[row].column(cell);
    const std::array sides{rows[row].column(cell - 1), rows[row].column(cell + 1),
                           rows[row - 1].column(cell), rows[row + 1].column(cell)};
    for (std::size_t index = 0; index < column.size(); ++index) {
      const int floor = column[index].top;
      const int ceiling = ceiling_at(column, index + 1);
      const std::uint8_t area = area_on(column, index, climb);
      if (area != RC_NULL_AREA && ceiling - floor >= height &&
          !is_ledge(index, floor, ceiling, sides, height, climb)) {
        const auto headroom = static_cast<std::uint8_t>(std::min(ceiling - floor, kMostHeadroom));
        found.items.push_back({column[index].top, headroom, area});
      }
    }
    found.starts[cell + 1] = static_cast<int>(found.items.size());
  }
  found.starts.back() = found.starts[last];
  return found;
}

int storey_to_step_to(std::span<const Standing> storeys, Standing from, int height, int climb) {
  for (int storey = 0; storey < std::ssize(storeys) && storey < RC_NOT_CONNECTED; ++storey) {
    const Standing& to = storeys[storey];
    const int ceiling = std::min(from.layer + from.headroom, to.layer + to.headroom);
    if (std::abs(to.layer - from.layer) <= climb &&
        ceiling - std::max(from.layer, to.layer) >= height) {
      return storey;
    }
  }
  return RC_NOT_CONNECTED;
}

}  // namespace

FloorSpans::FloorSpans(std::vector<SolidRow> rows, const BakeSettings& settings)
    : field_(own(rcAllocCompactHeightfield(), rcFreeCompactHeightfield)) {
  rcCompactHeightfield& field = *field_;
  const int width = field.width = field.height = static_cast<int>(rows.size());
  field.walkableHeight = settings.height_cells();
  field.walkableClimb = settings.climb_cells();
  field.cs = settings.cell_size;
  field.ch = settings.cell_height;

  std::vector<StandingRow> standings(width);
  in_parallel(width, kRowsInARun, [&](int row) {
    standings[row] = standings_in(rows, row, field.walkableHeight, field.walkableClimb);
  });
  rows.clear();  // for their memory
  for (StandingRow& row : standings) {
    row.first_span = field.spanCount;
    field.spanCount += row.starts.back();
  }
  require_step(count() <= kMost24Bits);
  field.cells = recast_array<rcCompactCell>(standings.size() * standings.size());
  field.spans = recast_array<rcCompactSpan>(count() + 1);
  field.areas = recast_array<std::uint8_t>(count() + 1);
  places_ = std::make_unique_for_overwrite<Place[]>(count() + 1);  // NOLINT(*-c-arrays)
  field.spans[none()] = {};
  area(none()) = RC_NULL_AREA;
  places_[none()] = {{none(), none(), none(), none()}, {}};
  in_parallel(width, kRowsInARun, [&](int row) { store_row(standings, row); });
}

void FloorSpans::store_row(std::span<const StandingRow> rows, int row) {
  constexpr int kBitsInALink = 6;
  const int climb = field_->walkableClimb;
  const int height = field_->walkableHeight;
  const int nobody = none();
  for (int cell = 0; cell < std::ssize(rows); ++cell) {
    const std::span storeys = rows[row].column(cell);
    int span = rows[row].first_span + rows[row].starts[cell];
    require_step(storeys.size() <= UINT8_MAX);
    field_->cells[row * std::ssize(rows) + cell] = {static_cast<unsigned>(span) & kMost24Bits,
                                                    static_cast<std::uint8_t>(storeys.size())};
    for (const Standing here : storeys) {
      unsigned links = 0;
      const auto link = [&](int side, const StandingRow& next_row, int next_cell) {
        const int storey = storey_to_step_to(next_row.column(next_cell), here, height, climb);
        links |= storey << (side * kBitsInALink);
        return storey == RC_NOT_CONNECTED
                   ? nobody
                   : next_row.first_span + next_row.starts[next_cell] + storey;
      };
      places_[span] = {{link(0, rows[row], cell - 1), link(1, rows[row + 1], cell),
                        link(2, rows[row], cell + 1), link(3, rows[row - 1], cell)},
                       {cell, row}};
      field_->spans[span] = {here.layer, 0, links & kMost24Bits, here.headroom};
      area(span++) = here.area;
    }
  }
}

}  // namespace ghould
