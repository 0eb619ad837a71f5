#include "client_stub/sample/window/art/art.h"

namespace ghould::sample {
namespace {

constexpr Colour kHair{0.24F, 0.15F, 0.10F, 1};
constexpr Colour kSkin{0.87F, 0.68F, 0.54F, 1};
constexpr Colour kLampGlass{1.0F, 0.92F, 0.62F, 1};

// How far the right foot is ahead.
float step_of(const Figure& figure) {
  const std::string& clip = figure.clip.name;
  const bool stands = clip == "idle" || clip == "aim" || clip == "crouch";
  return figure.swing() * (stands ? 0 : clip == "walk" ? 0.5F : 0.8F);
}

void draw_feet(const Pen& pen, const Figure& figure) {
  pen.glow({0, 0}, 1.6F, faded(kBlack, 0.6F));
  for (const float side : kSides) {
    pen.outlined({side * 0.25F, 0}, {side * 0.25F, side * step_of(figure)}, 0.16F, kHair);
  }
}

}  // namespace

void draw_player(const Pen& pen, const Figure& figure) {
  constexpr Vec2 kLamp{0.55F, 0.95F};
  const float shoulder = figure.clip.name == "crouch" ? 0.25F : 0.5F;
  draw_feet(pen, figure);
  pen.outlined({shoulder + 0.1F, 0}, kLamp, 0.14F, shaded(figure.look.colour, 0.75F));
  pen.outlined({-0.1F, 0.7F}, {-0.05F, 1.2F}, 0.06F, kSteel);
  pen.outlined({-shoulder - 0.1F, 0}, {-0.15F, 0.7F}, 0.13F, shaded(figure.look.colour, 0.75F));
  pen.outlined({-shoulder, 0}, {shoulder, 0}, 0.34F, figure.look.colour);
  pen.outlined({0, 0.08F}, {0, 0.14F}, 0.3F, kHair);
  pen.glow(kLamp, 1.1F, faded(kLampGlass, 0.7F));
  pen.line(kLamp, kLamp, 0.16F, kLampGlass);
}

void draw_guard(const Pen& pen, const Figure& figure) {
  constexpr Colour kHelmet{0.22F, 0.25F, 0.22F, 1};
  const bool aims = !figure.clip.loops || figure.clip.name == "aim" || figure.clip.name == "chase";
  const Vec2 butt = aims ? Vec2(0.25F, 0.2F - 0.25F * figure.lunge()) : Vec2(0.65F, 0.4F);
  const Vec2 barrel = aims ? Vec2(-0.15F, 1.7F) : Vec2(-1.55F, 0.7F);
  if (!figure.thought) {  // or else its true cone is drawn
    pen.wedge(8, faded(aims ? Colour(1, 0.2F, 0.1F, 1) : kLampGlass, 0.4F));
  }
  draw_feet(pen, figure);
  for (const float side : kSides) {
    pen.outlined({side * 0.6F, 0}, butt + barrel * (0.35F - 0.15F * side), 0.14F,
                 shaded(figure.look.colour, 0.7F));
  }
  pen.outlined(butt, butt + barrel, 0.07F, kSteel);
  pen.outlined({-0.25F, -0.4F}, {0.25F, -0.4F}, 0.2F, kHelmet);
  pen.outlined({-0.52F, 0}, {0.52F, 0}, 0.34F, figure.look.colour);
  pen.ball({0, 0.08F}, 0.36F, kHelmet);
  pen.line({-0.2F, 0.33F}, {0.2F, 0.33F}, 0.05F, kLampGlass);
}

void draw_civilian(const Pen& pen, const Figure& figure) {
  const bool flees = figure.clip.name == "flee";
  draw_feet(pen, figure);
  for (const float side : kSides) {
    const Vec2 hand(side * (flees ? 1.15F : 0.75F),
                    (flees ? 0.6F : 0) - side * step_of(figure) / 2);
    pen.outlined({side * 0.5F, 0}, hand, 0.13F, shaded(figure.look.colour, 0.75F));
    pen.ball(hand, 0.12F, kSkin);
  }
  pen.outlined({-0.42F, 0}, {0.42F, 0}, 0.32F, figure.look.colour);
  pen.ball({0, 0.18F}, 0.26F, kSkin);
  pen.line({0, 0.05F}, {0, -0.05F}, 0.29F, {0.62F, 0.40F, 0.16F, 1});
}

void draw_corpse(const Pen& pen, const Figure& figure) {
  constexpr Colour kPool{0.32F, 0.01F, 0.02F, 0.85F};
  const Colour cloth = shaded(figure.look.colour, 0.5F);
  pen.line({-0.3F, 0.3F}, {0.4F, -0.2F}, 1.1F, kPool);
  for (const float side : kSides) {
    pen.outlined({side * 0.2F, -0.4F}, {side * 0.5F, -1.6F}, 0.17F, cloth);
    pen.outlined({side * 0.3F, 0.4F}, {side * 1.1F, 0.4F + side * 0.5F}, 0.13F, cloth);
  }
  pen.outlined({0, -0.3F}, {0, 0.3F}, 0.4F, cloth);
  pen.ball({0, 0.95F}, 0.3F, shaded(kBone, 0.6F));
}

}  // namespace ghould::sample
