#include "server/level/solid_rows.h"

#include <algorithm>
#include <array>

#include "server/level/floor_areas.h"
#include "server/level/in_parallel.h"

namespace ghould {
namespace {

// A convex part of a triangle. Cuts are across the first coordinate of its points.
template <typename Point>
struct Shard {
  using Corners = std::array<Point, 8>;  // five would do, but for rounding

  void add(Point point) { halves[half][count++] = point; }

  // Gives `take` each corner of the part before `line`, and keeps the rest.
  template <typename Take>
  void cut_off(float line, Take take) {
    const Corners& whole = halves[half];
    const int whole_count = std::exchange(count, 0);
    half ^= 1;
    for (int index = 0, last = whole_count - 1; index < whole_count; last = index++) {
      const float was = line - whole[last].x;
      const float is = line - whole[index].x;
      const bool crosses = (was >= 0) != (is >= 0);
      if (crosses) {
        const Point crossing = whole[last] + (whole[index] - whole[last]) * (was / (was - is));
        take(crossing);
        add(crossing);
      }
      if (is > 0 || (is == 0 && !crosses)) {
        take(whole[index]);
      }
      if (is < 0 || (is == 0 && !crosses)) {
        add(whole[index]);
      }
    }
  }

  // A cut reads one and writes the other.
  std::array<Corners, 2> halves;
  int half = 0;
  int count = 0;
};

struct Range {
  void include(float value) {
    low = std::min(low, value);
    high = std::max(high, value);
    ++count;
  }

  float low = std::numeric_limits<float>::max();
  float high = std::numeric_limits<float>::lowest();
  int count = 0;
};

// Sweeps over a run of rows. Only one row is being filled at a time, so it stays in the cache.
class Sweep {
 public:
  Sweep(int cells, const BakeSettings& settings)
      : cell_size_(settings.cell_size),
        cells_in_a_metre_(1 / settings.cell_size),
        layers_in_a_metre_(1 / settings.cell_height),
        climb_(settings.climb_cells()),
        least_upness_(least_upness(settings)),
        last_cell_(cells - 1),
        columns_(cells) {}

  void fill(std::span<const TriangleCorners> triangles, int first_row, std::span<SolidRow> rows) {
    std::vector<std::vector<std::uint32_t>> arrivals(rows.size());
    for (std::uint32_t id = 0; id < triangles.size(); ++id) {
      const auto [first, last] = rows_of(triangles[id]);
      if (last >= first_row && first - first_row < std::ssize(rows)) {
        arrivals[std::max(first - first_row, 0)].push_back(id);
      }
    }
    std::vector<Face> faces;
    // Where solids meet, their order decides the area. So `live` keeps that of the triangles.
    std::vector<std::pair<std::uint32_t, std::size_t>> live;
    for (int row = first_row; SolidRow & filled : rows) {
      const auto earlier = std::ssize(live);
      for (const std::uint32_t id : arrivals[row - first_row]) {
        live.emplace_back(id, faces.size());
        faces.push_back(face_from(row, triangles[id]));
      }
      std::ranges::inplace_merge(live, live.begin() + earlier);
      for (const auto& [id, face] : live) {
        fill_row(row, faces[face]);
      }
      std::erase_if(live, [&](const auto& entry) { return faces[entry.second].last_row == row; });
      move_columns_to(filled);
      ++row;
    }
  }

 private:
  // What is left of a triangle. Its points are (z, x, y).
  struct Face {
    Shard<Vec3> rest{};
    int last_row = 0;
    std::uint8_t area = 0;
    std::optional<float> level;  // its height, if it has just one
  };

  int cell_at(float metres) const {
    return std::clamp(static_cast<int>(metres * cells_in_a_metre_), 0, last_cell_);
  }
  float end_of(int cell) const { return static_cast<float>(cell) * cell_size_ + cell_size_; }
  std::pair<int, int> rows_of(const TriangleCorners& triangle) const {
    const auto [low, high] = std::minmax({triangle[0].z, triangle[1].z, triangle[2].z});
    return {cell_at(low), cell_at(high)};
  }

  Face face_from(int row, const TriangleCorners& triangle) const {
    const auto [first, last] = rows_of(triangle);
    Face face{.last_row = last, .area = area_of(triangle, least_upness_)};
    if (triangle[0].y == triangle[1].y && triangle[0].y == triangle[2].y) {
      face.level = triangle[0].y;
    }
    for (const Vec3 corner : triangle) {
      face.rest.add({corner.z, corner.x, corner.y});
    }
    // One at a time, or the rounding would depend on where the run starts.
    for (int earlier = first; earlier < row; ++earlier) {
      face.rest.cut_off(end_of(earlier), [](Vec3) {});
    }
    return face;
  }

  void fill_row(int row, Face& face) {
    Shard<Vec2> strip;  // its points are (x, y)
    Range along;
    face.rest.cut_off(end_of(row), [&](Vec3 corner) {
      strip.add({corner.y, corner.z});
      along.include(corner.y);
    });
    if (strip.count < 3) {
      return;
    }
    const int first = cell_at(along.low);
    const int last = cell_at(along.high);
    if (face.level && first < last) {
      const Solid solid = solid_between(*face.level, *face.level, face.area);
      const int end = along.high > end_of(last - 1) ? last + 1 : last;
      for (int cell = along.low < end_of(first) ? first : first + 1; cell < end; ++cell) {
        add(solid, columns_[cell]);
      }
      return;
    }
    for (int cell = first; cell <= last; ++cell) {
      Range heights;
      strip.cut_off(end_of(cell), [&](Vec2 corner) { heights.include(corner.y); });
      if (heights.count >= 3) {
        add(solid_between(heights.low, heights.high, face.area), columns_[cell]);
      }
    }
  }

  Solid solid_between(float low, float high, std::uint8_t area) const {
    const auto bottom = static_cast<int>(low * layers_in_a_metre_);
    const int top = std::max(bottom + 1, static_cast<int>(std::ceil(high * layers_in_a_metre_)));
    return {static_cast<std::uint16_t>(bottom), static_cast<std::uint16_t>(top), area};
  }

  void add(Solid solid, std::vector<Solid>& column) const {
    if (column.empty() || column.back().top < solid.bottom) {
      column.emplace_back() = solid;
      return;
    }
    auto first = column.begin();
    while (first->top < solid.bottom) {
      ++first;
    }
    auto end = first;
    for (; end != column.end() && end->bottom <= solid.top; ++end) {
      solid.bottom = std::min(solid.bottom, end->bottom);
      solid.top = std::max(solid.top, end->top);
      solid.area = solid.top - end->top <= climb_ ? std::max(solid.area, end->area) : solid.area;
    }
    if (first == end) {
      column.insert(first, solid);
    } else {
      *first = solid;
      column.erase(first + 1, end);
    }
  }

  void move_columns_to(SolidRow& row) {
    row.starts.resize(columns_.size() + 1);
    for (std::size_t cell = 0; cell < columns_.size(); ++cell) {
      row.starts[cell + 1] = row.starts[cell] + static_cast<int>(columns_[cell].size());
    }
    row.items.reserve(row.starts.back());
    for (std::vector<Solid>& column : columns_) {
      std::ranges::copy(column, std::back_inserter(row.items));
      column.clear();
    }
  }

  float cell_size_;
  float cells_in_a_metre_;
  float layers_in_a_metre_;
  int climb_;
  float least_upness_;
  int last_cell_;
  std::vector<std::vector<Solid>> columns_;
};

}  // namespace

std::vector<SolidRow> rasterise(std::span<const TriangleCorners> triangles, int cells,
                                const BakeSettings& settings) {
  // Each run looks at every triangle.
  constexpr int kRowsInASweep = 32;
  std::vector<SolidRow> rows(cells);
  in_parallel_runs(cells, kRowsInASweep, [&](int first, int end) {
    Sweep(cells, settings).fill(triangles, first, std::span(rows).first(end).subspan(first));
  });
  return rows;
}

}  // namespace ghould
