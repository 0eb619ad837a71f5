// The steps of a bake that are our own must give just what Recast's give.

#include "server/level/floor_spans.h"

#include <glm/gtc/type_ptr.hpp>
#include <gtest/gtest.h>

#include "protocol/random.h"
#include "server/level/edge_distances.h"
#include "server/level/floor_areas.h"
#include "tests/support/level_builder.h"

namespace ghould {
namespace {

constexpr int kCellsAcross = 100;

// Floors, blocks and slopes at any angle, some of which overhang the square.
std::vector<TriangleCorners> jumble(Random& random, float width) {
  const auto point = [&] {
    return Vec3{random.fraction() * width, 0.1F + 4 * random.fraction(), random.fraction() * width};
  };
  LevelBuilder level;
  level.floor(Vec2(-1), Vec2(width + 1), 0.12F);
  for (int piece = 0; piece < 4; ++piece) {
    const Vec3 corner = point();
    level.box(corner, corner + point() / 3.0F).ramp(point(), point(), 2);
    level.floor(plan(corner), plan(corner + point()), corner.y / 4);
  }
  std::vector<TriangleCorners> triangles;
  for (const TriangleIndices& indices : level.mesh().triangles) {
    Bounds box;
    box.include(level.mesh().corners(indices));
    if (std::max(box.low.x, box.low.z) < width && std::min(box.high.x, box.high.z) > 0) {
      triangles.push_back(level.mesh().corners(indices));
    }
  }
  return triangles;
}

void measure_with_recast(std::span<const TriangleCorners> triangles, const BakeSettings& settings,
                         rcCompactHeightfield& field) {
  rcContext context(false);
  rcHeightfield solid;
  const Vec3 size = at_height(Vec2(kCellsAcross * settings.cell_size), 20);
  const int climb = settings.climb_cells();
  require_step(rcCreateHeightfield(&context, solid, kCellsAcross, kCellsAcross,
                                   glm::value_ptr(Vec3(0)), glm::value_ptr(size),
                                   settings.cell_size, settings.cell_height));
  for (const TriangleCorners& corners : triangles) {
    require_step(rcRasterizeTriangle(&context, &corners[0].x, &corners[1].x, &corners[2].x,
                                     area_of(corners, least_upness(settings)), solid, climb));
  }
  rcFilterLowHangingWalkableObstacles(&context, climb, solid);
  rcFilterLedgeSpans(&context, settings.height_cells() - 1, climb, solid);
  rcFilterWalkableLowHeightSpans(&context, settings.height_cells() - 1, solid);
  require_step(rcBuildCompactHeightfield(&context, settings.height_cells(), climb, solid, field));
  require_step(rcErodeWalkableArea(&context, settings.radius_cells(), field));
  require_step(rcBuildDistanceField(&context, field));
}

// The cell, layer, headroom, links, area and depth of each span.
std::vector<std::array<std::int64_t, 6>> facts_of(const rcCompactHeightfield& field) {
  std::vector<std::array<std::int64_t, 6>> facts;
  for (int cell = 0; cell < field.width * field.height; ++cell) {
    for (int storey = 0; storey < field.cells[cell].count; ++storey) {
      const int index = field.cells[cell].index + storey;
      const rcCompactSpan span = field.spans[index];
      facts.push_back({cell, span.y, span.h, span.con, field.areas[index], field.dist[index]});
    }
  }
  return facts;
}

TEST(FloorSpans, AreThoseThatRecastFinds) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const BakeSettings settings{.cell_size = seed % 2 == 0 ? 0.1F : 0.3F};
    Random random(seed);
    const std::vector triangles = jumble(random, kCellsAcross * settings.cell_size);
    FloorSpans ours(rasterise(triangles, kCellsAcross, settings), settings);
    keep_from_edges(ours, settings.radius_cells());
    measure_depths(ours);
    rcCompactHeightfield theirs;
    measure_with_recast(triangles, settings, theirs);

    ASSERT_GT(theirs.spanCount, 1000);
    EXPECT_EQ(ours.field().maxDistance, theirs.maxDistance) << "seed " << seed;
    EXPECT_TRUE(facts_of(ours.field()) == facts_of(theirs)) << "seed " << seed;
  }
}

}  // namespace
}  // namespace ghould
