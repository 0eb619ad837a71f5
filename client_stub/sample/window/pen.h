#pragma once

#include "client_stub/sample/view/camera.h"
#include "client_stub/sample/window/canvas.h"
#include "client_stub/sample/window/figure.h"

namespace ghould::sample {

constexpr Colour kOutline{0.03F, 0.02F, 0.03F, 1};
// For what is on a storey below.
constexpr float kBackgroundOpacity = 0.16F;

// Draws in a thing's own frame: x is to its right, y is ahead, and its radius is about 1.
class Pen {
 public:
  Pen(Canvas& canvas, Vec2 centre, Vec2 facing, float unit_pixels, bool in_background,
      float opacity = 1)
      : canvas_(canvas),
        centre_(centre),
        unit_(unit_pixels),
        ahead_(facing * unit_),
        opacity_(opacity * (in_background ? kBackgroundOpacity : 1)) {}
  Pen(Canvas& canvas, const Camera& camera, const Figure& figure)
      : Pen(canvas, camera.to_screen(plan(figure.state.position)),
            direction_from_yaw(figure.state.facing), unit_pixels(camera, figure),
            figure.in_background, figure.opacity) {}

  static float unit_pixels(const Camera& camera, const Figure& figure) {
    return std::max(7.0F,
                    std::max(figure.type.radius, figure.look.size) * camera.pixels_per_metre());
  }

  void line(Vec2 start, Vec2 end, float radius, Colour colour) const {
    canvas_.stroke(pixel(start), pixel(end), radius * unit_, faded(colour, opacity_));
  }
  void outlined(Vec2 start, Vec2 end, float radius, Colour colour) const {
    line(start, end, radius + 0.06F, kOutline);
    line(start, end, radius, colour);
  }
  void ball(Vec2 at, float radius, Colour colour) const { outlined(at, at, radius, colour); }
  void glow(Vec2 at, float radius, Colour colour) const {
    canvas_.disc(pixel(at), 0, faded(colour, opacity_), radius * unit_);
  }
  // Part of a circle, `spread` radians to each side of straight ahead.
  void arc(float distance, float spread, float radius, Colour colour) const {
    constexpr int kHalfSteps = 14;
    const auto point = [&](int step) {
      return turned({0, distance}, spread * static_cast<float>(step) / kHalfSteps);
    };
    for (int step = -kHalfSteps; step < kHalfSteps; ++step) {
      line(point(step), point(step + 1), radius, colour);
    }
  }
  // A beam that fades towards `length`.
  void wedge(float length, Colour colour) const {
    const Colour clear = faded(colour, 0);
    canvas_.fan(std::array<Canvas::Corner, 4>{{{centre_, faded(colour, opacity_)},
                                               {pixel(Vec2(-0.5F, 0.87F) * length), clear},
                                               {pixel({0, length}), clear},
                                               {pixel(Vec2(0.5F, 0.87F) * length), clear}}});
  }
  Vec2 pixel(Vec2 point) const {
    return centre_ + Vec2(-ahead_.y, ahead_.x) * point.x + ahead_ * point.y;
  }

 private:
  Canvas& canvas_;
  Vec2 centre_;
  float unit_;
  Vec2 ahead_;
  float opacity_;
};

}  // namespace ghould::sample
