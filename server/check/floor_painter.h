#pragma once

#include <vector>

#include "protocol/nav/storey_map.h"
#include "server/check/check_level.h"
#include "server/check/svg.h"

namespace ghould {

constexpr std::size_t kMostProblemsDrawn = 99;

constexpr const char* kFloorStyle = "fill:#dcebf5;stroke:#a9c6da;stroke-width:0.5";
constexpr const char* kSpareFloorStyle = "fill:#e2e0dc;stroke:#d0cdc8;stroke-width:0.5";
constexpr const char* kLargeFloorStyle =
    "fill:none;stroke:#8d5fd3;stroke-width:1;stroke-dasharray:4 3";
constexpr const char* kStoreyBelowStyle = "fill:#f1f3f6";
constexpr const char* kWallStyle = "fill:none;stroke:#39485a;stroke-width:1.4";

// A marker's symbol, with a stroke for the way that it faces unless `facing` is zero.
void paint_symbol(Svg& svg, MarkerKind kind, Vec2 at, Vec2 facing);
// `index` counts from 0.
void paint_badge(Svg& svg, Vec2 at, std::size_t index, Severity severity);

// Draws one storey from above, with +X to the right and +Z down.
class FloorPainter {
 public:
  // Where the world goes in the picture.
  struct Frame {
    Vec2 operator()(Vec3 point) const { return corner + (plan(point) - world.low) * scale; }

    Box world;
    Vec2 corner{};
    float scale = 1;  // pixels in a metre
  };

  FloorPainter(Svg& svg, const Findings& findings, const StoreyMap& map, std::size_t storey,
               const Frame& frame)
      : svg_(svg),
        findings_(findings),
        nav_(findings.stage->nav()),
        map_(map),
        storey_(storey),
        frame_(frame) {}

  void paint();

 private:
  bool shows(Vec3 point) const {
    return frame_.world.contains(plan(point)) && map_.storey_at(point) == storey_;
  }
  std::string outlines(std::span<const PolygonId> polygons) const;
  void paint_floor();
  void paint_fixtures();
  std::vector<const Site*> paint_markers();
  void paint_problems();
  // The middle of a free space of this size beside `at`, which is then no longer free.
  std::optional<Vec2> claim_space(Vec2 at, Vec2 size);

  Svg& svg_;
  const Findings& findings_;
  const NavMesh& nav_;
  const StoreyMap& map_;
  std::size_t storey_;
  Frame frame_;
  std::vector<Box> taken_;
};

}  // namespace ghould
