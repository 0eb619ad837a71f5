#include "client_stub/sample/window/floor_painter.h"

namespace ghould::sample {
namespace {

constexpr Colour kFloorStone{0.76F, 0.72F, 0.66F, 1};
constexpr Colour kWallTop{0.98F, 0.98F, 1, 1};
constexpr float kWallThickness = 0.22F;
constexpr float kBackgroundBrightness = 0.7F;
// Slopes are marked at every kStepRise of height: steps on a stair, contours on a hill.
constexpr float kStepRise = 0.25F;
constexpr float kLeastSteppedSlope = 0.15F;
constexpr float kSteepestSteppedSlope = 4;

class LayerPainter {
 public:
  LayerPainter(Canvas& canvas, const Camera& camera, const FloorPlan& floors, Layer layer)
      : canvas_(canvas),
        camera_(camera),
        mesh_(floors.mesh()),
        brightness_(layer == Layer::background ? kBackgroundBrightness : 1),
        tiles_(floors.tiles_in(camera.view(mesh_.agent_radius() + kWallThickness), layer)) {}

  // The navmesh stops an agent's radius short of each wall. Ever narrower bands along its outline
  // put the wall back where it stands, and the floor that runs up to it.
  void draw() {
    const float gap = mesh_.agent_radius();
    draw_band(gap + kWallThickness, 0, kWallTop);
    draw_band(gap, 0, shaded(kFloorStone, 0.3F));
    draw_band(gap * 0.1F, gap * 0.9F, kFloorStone);
    for (const FloorPlan::Tile* tile : tiles_) {
      const Polygon& polygon = mesh_.polygon(tile->polygon);
      draw_piece(Convex(polygon), mesh_.facet(polygon.first_facet), kFloorStone);
      for (FacetId facet = polygon.first_facet; facet < polygon.end_facet; ++facet) {
        draw_facet(polygon, mesh_.facet(facet));
      }
    }
  }

 private:
  // Floor darkens as it falls away from the viewer's height, and pales as it climbs.
  Colour at_its_height(Colour colour, float height) const {
    const float rise = height - camera_.focus().y;
    return shaded(colour, brightness_ * (1 + std::tanh(rise / 4) * (rise > 0 ? 0.3F : 0.6F)));
  }

  void draw_band(float width, float feather, Colour colour) {
    const float scale = camera_.pixels_per_metre();
    for (const FloorPlan::Tile* tile : tiles_) {
      for (const Wall& wall : tile->walls) {
        canvas_.stroke(camera_.to_screen(plan(wall.start)), camera_.to_screen(plan(wall.end)),
                       width * scale, at_its_height(colour, (wall.start.y + wall.end.y) / 2),
                       1 + feather * scale);
      }
    }
  }

  void draw_facet(const Polygon& polygon, const Facet& facet) {
    const Convex shape = Convex(polygon).within(facet.outline);
    const float steepness = glm::length(facet.slope);
    if (polygon.end_facet - polygon.first_facet > 1) {
      draw_piece(shape, facet, kFloorStone);
    }
    if (steepness < kLeastSteppedSlope || steepness > kSteepestSteppedSlope) {
      return;
    }
    float low = INFINITY;
    float high = -INFINITY;
    for (const Vec2 corner : shape.corners()) {
      low = std::min(low, facet.height_at(corner));
      high = std::max(high, facet.height_at(corner));
    }
    const float line_rise = std::min(kStepRise / 3, 0.07F * steepness);
    for (double step = std::floor(low / kStepRise); step * kStepRise < high; ++step) {
      const auto height = static_cast<float>(step * kStepRise);
      draw_piece(shape.between_heights(facet, height, height + line_rise), facet,
                 faded(kBlack, std::min(0.42F, steepness * 0.7F)));
    }
  }

  void draw_piece(const Convex& piece, const Facet& facet, Colour colour) {
    corners_.clear();
    for (const Vec2 corner : piece.corners()) {
      corners_.push_back(
          {camera_.to_screen(corner), at_its_height(colour, facet.height_at(corner))});
    }
    canvas_.fan(corners_);
  }

  Canvas& canvas_;
  const Camera& camera_;
  const NavMesh& mesh_;
  float brightness_;
  std::vector<const FloorPlan::Tile*> tiles_;
  std::vector<Canvas::Corner> corners_;
};

// A faint paving over everything, which shows movement on open floor.
void draw_flagstones(Canvas& canvas, const Camera& camera) {
  constexpr Vec2 kStone{1.2F, 0.8F};
  // It fades out before the stones get too small to make out, and too many to draw.
  const float strength = std::min(1.0F, camera.pixels_per_metre() / 16 - 1);
  if (strength <= 0) {
    return;
  }
  const Box view = camera.view(kStone.x);
  const glm::ivec2 first = glm::floor(view.low / kStone);
  const glm::ivec2 last = glm::floor(view.high / kStone);
  const Vec2 size = kStone * camera.pixels_per_metre();
  const Colour mortar = faded(kBlack, 0.16F * strength);
  for (int row = first.y; row <= last.y; ++row) {
    for (int column = first.x; column <= last.x; ++column) {
      const Vec2 bond(row % 2 == 0 ? 0 : 0.5F, 0);
      const Vec2 at = camera.to_screen((Vec2(column, row) + bond) * kStone);
      canvas.rectangle(at, size, faded(kBlack, 0.13F * strength * Random(row, column).fraction()));
      canvas.rectangle(at, {size.x, 1}, mortar);
      canvas.rectangle(at, {1, size.y}, mortar);
    }
  }
}

}  // namespace

void draw_floors(Canvas& canvas, const Camera& camera, const FloorPlan& floors) {
  for (const Layer layer : {Layer::background, Layer::foreground}) {
    LayerPainter(canvas, camera, floors, layer).draw();
  }
  draw_flagstones(canvas, camera);
}

}  // namespace ghould::sample
