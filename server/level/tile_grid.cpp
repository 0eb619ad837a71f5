#include "server/level/tile_grid.h"

#include <algorithm>

#include "protocol/error.h"
#include "protocol/nav/detour_tiles.h"

namespace ghould {
namespace {

constexpr float kMostCellsAcross = 25'000;
// Recast counts layers in 13 bits.
constexpr float kMostLayers = 8'000;
// Walls and floors at round numbers would lie between two cells, and rounding would pick either.
constexpr float kGridShift = 0.45F;

int divide_up(int total, int parts) {
  return (total + parts - 1) / parts;
}

}  // namespace

TileGrid::TileGrid(const Bounds& level, const BakeSettings& bake_settings, float narrowest_tile)
    : settings(bake_settings), border_cells(settings.radius_cells() + 3) {
  // Every seam splits polygons, so tiles are as large as memory and Detour's numbering allow.
  constexpr int kMostTileCells = 512;
  constexpr float kWidestTile = 100;
  constexpr float kFinestHeightStep = 0x1p-10F;
  constexpr float kHeightSteps = 65'000;

  const Vec3 size = level.size();
  const float widest = kMostCellsAcross * settings.cell_size;
  const float tallest = kMostLayers * settings.cell_height;
  if (std::max(size.x, size.z) > widest || size.y > tallest) {
    throw Error(
        "the level is too large: it is {:g} by {:g} m and {:g} m tall, and the limit is {:g} m "
        "across and {:g} m tall. {}. If it really is that large, raise 'cell_size' or "
        "'cell_height' under [bake]",
        size.x, size.z, size.y, widest, tallest, kUnitsHint);
  }

  origin = glm::max(plan(level.low) - kGridShift * settings.cell_size, -kMaxCoordinate);
  const glm::ivec2 cells = glm::ivec2((plan(level.high) - origin) / settings.cell_size) + 1;
  const int longest = std::max(cells.x, cells.y);
  const int largest = std::min(kMostTileCells, static_cast<int>(kWidestTile / settings.cell_size));
  const int smallest = std::min(longest, static_cast<int>(narrowest_tile / settings.cell_size));
  tile_cells = std::max(smallest, divide_up(longest, divide_up(longest, largest)));
  tiles = {divide_up(cells.x, tile_cells), divide_up(cells.y, tile_cells)};
  height_step = std::max(kFinestHeightStep, (size.y + 2 * settings.cell_height) / kHeightSteps);
}

float TileGrid::layer_under(float height) const {
  return (std::floor(height / settings.cell_height) - kGridShift) * settings.cell_height;
}

}  // namespace ghould
