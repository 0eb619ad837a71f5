#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "server/level/bake_settings.h"
#include "server/level/triangle_mesh.h"

namespace ghould {

// Layers of one column of cells that triangles fill.
struct Solid {
  std::uint16_t bottom = 0;
  std::uint16_t top = 0;
  std::uint8_t area = 0;  // of its top, as in floor_areas.h
};

// What each cell of a row holds, from the lowest up.
template <typename Item>
struct ColumnRow {
  std::span<const Item> column(int cell) const {
    return {items.data() + starts[cell], items.data() + starts[cell + 1]};
  }

  std::vector<int> starts;
  std::vector<Item> items;
};
using SolidRow = ColumnRow<Solid>;

// Fills a square that is `cells` wide from zero, on all cores, just as rcRasterizeTriangle would.
// It clips and merges by the rules of that function of Recast, so that the cells are the same.
// The triangles must lie above zero, and their bounds must touch the square.
std::vector<SolidRow> rasterise(std::span<const TriangleCorners> triangles, int cells,
                                const BakeSettings& settings);

}  // namespace ghould
