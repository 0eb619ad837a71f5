#include "client_stub/sample/window/opening_painter.h"

#include "client_stub/sample/window/art/art.h"

namespace ghould::sample {
namespace {

constexpr float kSwingSeconds = 0.3F;

// The pen is in metres and faces through the door. A wide door has two leaves.
void draw_door(const Pen& pen, const Door& door, float openness) {
  constexpr Colour kWood{0.62F, 0.38F, 0.17F, 1};
  constexpr float kWidestLeaf = 1.5F;
  const float half = door.width / 2;
  const bool is_double = door.width > kWidestLeaf;
  pen.line({-half, 0}, {half, 0}, 0.02F, faded(kWood, 0.35F));
  for (const float side : kSides) {
    const Vec2 hinge(side * half, 0);
    if (is_double || side > 0) {
      const Vec2 leaf = turned({-side * (is_double ? half : door.width), 0},
                               -side * glm::smoothstep(0.0F, 1.0F, openness) * kHalfTurn / 2);
      pen.outlined(hinge, hinge + leaf * 0.95F, 0.07F, kWood);
      pen.line(hinge + leaf * 0.8F, hinge + leaf * 0.8F, 0.04F, {1, 0.85F, 0.4F, 1});
    }
    pen.ball(hinge, 0.08F, kSteel);
  }
}

// The pen is in metres, at the start and facing the end. Only a start has a ring.
void draw_passage(const Pen& pen, float length) {
  constexpr Colour kChalk{0.45F, 0.90F, 0.80F, 1};
  constexpr float kDotSpacing = 0.35F;
  for (int dot = 2; static_cast<float>(dot) * kDotSpacing < length; ++dot) {
    const Vec2 at(0, static_cast<float>(dot) * kDotSpacing);
    pen.line(at, at, 0.03F, faded(kChalk, 0.5F));
  }
  pen.line({0, length}, {0, length}, 0.08F, kChalk);
  pen.line({0, 0}, {0, 0}, 0.42F, faded(kBlack, 0.55F));
  pen.arc(0.42F, kHalfTurn, 0.02F, kChalk);
  pen.line({0, -0.22F}, {0, 0.22F}, 0.03F, kChalk);
  for (const float side : kSides) {
    pen.line({side * 0.18F, 0.03F}, {0, 0.24F}, 0.03F, kChalk);
  }
}

}  // namespace

OpeningPainter::OpeningPainter(const FloorPlan& floors, const DoorStates& doors)
    : floors_(floors), openness_(floors.mesh().doors().size()) {
  advance(kSwingSeconds, doors);
}

void OpeningPainter::advance(float seconds, const DoorStates& doors) {
  for (std::size_t door = 0; door < openness_.size(); ++door) {
    const float change = doors.is_shut(static_cast<DoorId>(door)) ? -seconds : seconds;
    openness_[door] = std::clamp(openness_[door] + change / kSwingSeconds, 0.0F, 1.0F);
  }
}

void OpeningPainter::draw(Canvas& canvas, const Camera& camera) const {
  const auto draw_at = [&](Vec3 at, Vec2 facing, float extent, Layer layer, auto paint) {
    if (layer != Layer::hidden && camera.view(extent + 1).contains(plan(at))) {
      paint(Pen(canvas, camera.to_screen(plan(at)), facing, camera.pixels_per_metre(),
                layer == Layer::background));
    }
  };
  for (const Passage& passage : floors_.mesh().passages()) {
    const Vec2 along = plan(passage.end.position - passage.start.position);
    const float length = glm::length(along);
    draw_at(passage.start.position, direction_from_yaw(yaw_from_direction(along)), length,
            floors_.layer(passage.start.polygon),
            [&](const Pen& pen) { draw_passage(pen, length); });
  }
  for (std::size_t id = 0; id < openness_.size(); ++id) {
    const Door& door = floors_.mesh().doors()[id];
    draw_at(door.centre, door.facing, door.width, floors_.layer(door.place.polygon),
            [&](const Pen& pen) { draw_door(pen, door, openness_[id]); });
  }
}

}  // namespace ghould::sample
