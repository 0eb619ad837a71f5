#include "client_stub/sample/window/figure_painter.h"

#include <numbers>

namespace ghould::sample {
namespace {

constexpr float kHalfTurn = std::numbers::pi_v<float>;
constexpr Colour kOutline{0.03F, 0.02F, 0.03F, 1};
constexpr Colour kBone{0.78F, 0.80F, 0.72F, 1};
constexpr Colour kLampGlass{1.0F, 0.92F, 0.62F, 1};

// Pixels for one unit of a figure's size. People are drawn larger than life, to be easy to read.
float unit_pixels(const Camera& camera, const Figure& figure) {
  const float metres = std::max(figure.type.radius, figure.is_player() ? 0.45F : 0.55F);
  return std::max(7.0F, metres * camera.pixels_per_metre());
}

// Draws in a figure's own frame: x is to its right, y is ahead, and its radius is about 1.
class Pen {
 public:
  Pen(Canvas& canvas, const Camera& camera, const Figure& figure)
      : canvas_(canvas),
        centre_(camera.to_screen(plan(figure.state.position))),
        unit_(unit_pixels(camera, figure)),
        ahead_(direction_from_yaw(figure.state.facing) * unit_),
        opacity_(figure.in_background ? 0.16F : 1) {}

  void line(Vec2 start, Vec2 end, float radius, Colour colour) const {
    canvas_.stroke(pixel(start), pixel(end), radius * unit_, faded(colour, opacity_));
  }
  void outlined(Vec2 start, Vec2 end, float radius, Colour colour) const {
    line(start, end, radius + 0.06F, kOutline);
    line(start, end, radius, colour);
  }
  void glow(Vec2 at, float radius, Colour colour) const {
    canvas_.disc(pixel(at), 0, faded(colour, opacity_), radius * unit_);
  }
  // A beam that fades towards `length`.
  void wedge(float length, Colour colour) const {
    const Colour clear = faded(colour, 0);
    canvas_.fan(std::array<Canvas::Corner, 4>{{{centre_, faded(colour, opacity_)},
                                               {pixel(Vec2(-0.5F, 0.87F) * length), clear},
                                               {pixel({0, length}), clear},
                                               {pixel(Vec2(0.5F, 0.87F) * length), clear}}});
  }

 private:
  Vec2 pixel(Vec2 point) const {
    return centre_ + Vec2(-ahead_.y, ahead_.x) * point.x + ahead_ * point.y;
  }

  Canvas& canvas_;
  Vec2 centre_;
  float unit_;
  Vec2 ahead_;
  float opacity_;
};

void draw_corpse(const Pen& pen, const Figure& figure) {
  constexpr Colour kPool{0.32F, 0.01F, 0.02F, 0.85F};
  const Colour cloth = shaded(figure.colour, 0.4F);
  pen.line({-0.3F, 0.3F}, {0.4F, -0.2F}, 1.1F, kPool);
  for (const float side : {-1.0F, 1.0F}) {
    pen.outlined({side * 0.2F, -0.4F}, {side * 0.5F, -1.6F}, 0.17F, cloth);
    pen.outlined({side * 0.3F, 0.4F}, {side * 1.1F, 0.4F + side * 0.5F}, 0.13F, cloth);
  }
  pen.outlined({0, -0.3F}, {0, 0.3F}, 0.4F, cloth);
  pen.outlined({0, 0.95F}, {0, 0.95F}, 0.3F, shaded(kBone, 0.6F));
}

void draw_player(const Pen& pen, const Figure& figure) {
  constexpr Colour kHair{0.24F, 0.15F, 0.10F, 1};
  constexpr Vec2 kLamp{0.55F, 0.95F};
  const float stride = figure.clip.name == "walk" ? 0.5F : figure.clip.name == "sprint" ? 0.8F : 0;
  const float step = stride * std::sin(figure.clip_phase * 2 * kHalfTurn);
  const float shoulder = figure.clip.name == "crouch" ? 0.25F : 0.5F;
  pen.glow({0, 0}, 1.6F, faded(kBlack, 0.6F));
  for (const float side : {-1.0F, 1.0F}) {
    pen.outlined({side * 0.25F, 0}, {side * 0.25F, side * step}, 0.16F, kHair);
  }
  pen.outlined({shoulder + 0.1F, 0}, kLamp, 0.14F, shaded(figure.colour, 0.75F));
  pen.outlined({-shoulder, 0}, {shoulder, 0}, 0.34F, figure.colour);
  pen.outlined({0, 0.08F}, {0, 0.14F}, 0.3F, kHair);
  pen.glow(kLamp, 1.1F, faded(kLampGlass, 0.7F));
  pen.line(kLamp, kLamp, 0.16F, kLampGlass);
}

void draw_monster(const Pen& pen, const Figure& figure) {
  // A loop swings the arms in turn. A one-shot clip throws both out, furthest halfway through.
  const float swing = figure.clip.loops ? std::sin(figure.clip_phase * 2 * kHalfTurn) : 0;
  const float lunge = figure.clip.loops ? 0 : std::sin(figure.clip_phase * kHalfTurn);
  pen.wedge(5, faded(figure.colour, 0.4F));
  pen.glow({0, 0}, 1.9F, faded(kBlack, 0.7F));
  for (const float side : {-1.0F, 1.0F}) {
    const Vec2 elbow(side * (1.0F + 0.25F * lunge), 0.2F + 0.25F * side * swing + 0.45F * lunge);
    const Vec2 hand(side * (0.7F + 0.25F * lunge), 0.95F + 0.4F * side * swing + 0.65F * lunge);
    pen.outlined({side * 0.2F, -0.6F}, {side * 0.5F, -1.0F - 0.3F * side * swing}, 0.12F,
                 shaded(kBone, 0.5F));
    for (const float spread : {-0.5F, 0.0F, 0.5F}) {
      const Vec2 claw = turned(glm::normalize(hand - elbow), spread) * (0.4F + 0.15F * lunge);
      pen.outlined(hand, hand + claw, 0.02F, kBone);
    }
    pen.outlined(elbow, hand, 0.08F, shaded(kBone, 0.85F));
    pen.outlined({side * 0.45F, 0}, elbow, 0.12F, shaded(kBone, 0.75F));
  }
  pen.outlined({0, -0.6F}, {0, 0}, 0.27F, shaded(kBone, 0.55F));
  pen.outlined({-0.3F, 0}, {0.3F, 0}, 0.33F, shaded(kBone, 0.7F));
  for (const float rib : {-0.65F, -0.45F, -0.25F, -0.05F}) {
    const float width = 0.36F + rib * 0.35F;
    pen.line({-width, rib}, {width, rib}, 0.015F, faded(kOutline, 0.7F));
  }
  const float head = 0.42F + 0.2F * lunge;
  pen.outlined({0, head}, {0, head + 0.14F}, 0.26F, kBone);
  for (const float side : {-1.0F, 1.0F}) {
    const Vec2 eye(side * 0.15F, head + 0.24F);
    pen.glow(eye, 0.5F, faded(figure.colour, 0.3F));
    pen.outlined(eye, eye, 0.05F, figure.colour);
  }
}

void draw_meter(Canvas& canvas, Vec2 centre, float share, Colour colour) {
  constexpr Vec2 kHalf{22, 0};
  canvas.stroke(centre - kHalf, centre + kHalf, 2.5F, faded(kBlack, 0.75F));
  canvas.stroke(centre - kHalf, glm::mix(centre - kHalf, centre + kHalf, share), 1.2F, colour);
}

void draw_label(Canvas& canvas, const Camera& camera, const Figure& figure) {
  const Vec2 at = camera.to_screen(plan(figure.state.position)) -
                  Vec2(0, unit_pixels(camera, figure) * (figure.is_player() ? 1.3F : 1.9F) + 6);
  const Colour ink = glm::mix(figure.colour, Colour(1), 0.75F);
  const std::string words =
      figure.is_player() ? std::string(figure.name) : figure.type.name + " · " + figure.clip.name;
  canvas.text(words, Font::small, at - Vec2(0, 4), {0.5F, 1}, ink);
  if (!figure.is_player() && !figure.clip.loops) {
    draw_meter(canvas, at, figure.clip_phase, ink);
  } else if (figure.is_alive() && figure.health_share() < 1) {
    draw_meter(canvas, at, figure.health_share(), figure.colour);
  }
}

}  // namespace

void draw_figures(Canvas& canvas, const Camera& camera, std::span<const Figure> figures) {
  for (const Figure& figure : figures) {
    const auto draw = !figure.is_alive()   ? draw_corpse
                      : figure.is_player() ? draw_player
                                           : draw_monster;
    draw(Pen(canvas, camera, figure), figure);
  }
  for (const Figure& figure : figures) {
    if (!figure.is_viewer && !figure.in_background) {
      draw_label(canvas, camera, figure);
    }
  }
}

}  // namespace ghould::sample
