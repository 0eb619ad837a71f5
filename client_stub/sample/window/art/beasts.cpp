#include "client_stub/sample/window/art/art.h"

namespace ghould::sample {
namespace {

void draw_gaze_and_shadow(const Pen& pen, const Figure& figure) {
  pen.wedge(5, faded(figure.look.colour, 0.4F));
  pen.glow({0, 0}, 1.9F, faded(kBlack, 0.7F));
}

void draw_eyes(const Pen& pen, const Figure& figure, Vec2 right_eye) {
  for (const float side : kSides) {
    const Vec2 eye = right_eye * Vec2(side, 1);
    pen.glow(eye, 0.5F, faded(figure.look.colour, 0.3F));
    pen.ball(eye, 0.05F, figure.look.colour);
  }
}

Colour hide_of(const Figure& figure, float brightness) {
  return shaded(glm::mix(kBone, figure.look.colour, 0.55F), brightness);
}

}  // namespace

void draw_ghoul(const Pen& pen, const Figure& figure) {
  const float swing = figure.swing();
  const float lunge = figure.lunge();
  draw_gaze_and_shadow(pen, figure);
  for (const float side : kSides) {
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
  draw_eyes(pen, figure, {0.15F, head + 0.24F});
}

// A hood, with tatters that stream behind it.
void draw_wraith(const Pen& pen, const Figure& figure) {
  pen.glow({0, 0}, 1.9F, faded(kBlack, 0.7F));
  for (const float tatter : {-0.55F, 0.55F, -0.28F, 0.28F, 0.0F}) {
    const float flutter = 0.22F * std::sin(figure.clip_phase * 2 * kHalfTurn + tatter * 7);
    const Vec2 bend(tatter * 1.15F + flutter, -0.9F);
    pen.outlined(bend, {tatter * 1.3F - flutter, -1.9F + std::abs(tatter)}, 0.05F,
                 hide_of(figure, 0.45F));
    pen.outlined({tatter, 0}, bend, 0.13F, hide_of(figure, 0.55F));
  }
  for (const float side : kSides) {
    pen.outlined({side * 0.55F, 0.1F}, {side * 0.65F, 1 + 0.15F * side * figure.swing()}, 0.05F,
                 kBone);
  }
  pen.outlined({-0.35F, 0}, {0.35F, 0}, 0.38F, hide_of(figure, 0.7F));
  pen.outlined({0, -0.05F}, {0, 0.3F}, 0.38F, hide_of(figure, 0.9F));
  pen.ball({0, 0.42F}, 0.22F, kOutline);
  draw_eyes(pen, figure, {0.12F, 0.46F});
}

// All shoulders and fists, which it brings together to strike.
void draw_brute(const Pen& pen, const Figure& figure) {
  const float lunge = figure.lunge();
  draw_gaze_and_shadow(pen, figure);
  for (const float side : kSides) {
    const Vec2 fist(side * (1.0F - 0.65F * lunge),
                    0.75F + 0.25F * side * figure.swing() + 0.8F * lunge);
    pen.outlined({side * 0.8F, 0}, fist, 0.24F, hide_of(figure, 0.6F));
    pen.ball(fist, 0.34F, hide_of(figure, 0.8F));
  }
  pen.outlined({-0.35F, -0.15F}, {0.35F, -0.15F}, 0.6F, hide_of(figure, 0.5F));
  for (const float side : kSides) {
    pen.outlined({side * 0.8F, -0.1F}, {side * 1.3F, -0.55F}, 0.05F, kBone);
    pen.ball({side * 0.72F, -0.05F}, 0.36F, shaded(kSteel, 0.65F));
  }
  pen.ball({0, 0.35F}, 0.25F, hide_of(figure, 0.9F));
  draw_eyes(pen, figure, {0.11F, 0.46F});
}

// Four legs and two horns.
void draw_charger(const Pen& pen, const Figure& figure) {
  draw_gaze_and_shadow(pen, figure);
  for (const float side : kSides) {
    if (figure.clip.name == "charge") {
      pen.line({side * 0.4F, -1}, {side * 0.25F, -4}, 0.07F, faded(figure.look.colour, 0.5F));
    }
    for (const float hip : {-0.8F, 0.25F}) {
      const float reach = std::copysign(0.3F, hip) * side * figure.swing();
      pen.outlined({side * 0.3F, hip}, {side * 0.72F, hip + reach}, 0.12F, hide_of(figure, 0.4F));
    }
  }
  pen.outlined({0, -1}, {0.25F * figure.swing(), -1.7F}, 0.05F, hide_of(figure, 0.5F));
  pen.outlined({0, -0.8F}, {0, 0}, 0.38F, hide_of(figure, 0.55F));
  pen.ball({0, 0.1F}, 0.52F, hide_of(figure, 0.68F));
  pen.line({0, -0.95F}, {0, 0.35F}, 0.06F, faded(kOutline, 0.7F));
  for (const float side : kSides) {
    pen.outlined({side * 0.7F, 1}, {side * 0.5F, 1.65F}, 0.05F, kBone);
    pen.outlined({side * 0.2F, 0.75F}, {side * 0.7F, 1}, 0.1F, kBone);
  }
  pen.outlined({0, 0.7F}, {0, 0.95F}, 0.27F, hide_of(figure, 0.85F));
  draw_eyes(pen, figure, {0.15F, 0.95F});
}

// A glowing sac on six legs, with a snout that recoils.
void draw_shooter(const Pen& pen, const Figure& figure) {
  const float scuttle = figure.clip.name == "walk" ? 0.2F * figure.swing() : 0;
  draw_gaze_and_shadow(pen, figure);
  for (const float side : kSides) {
    for (const float leg : {-1.0F, 0.0F, 1.0F}) {
      const Vec2 knee = turned({side * 0.95F, 0}, leg * 0.65F + (leg == 0 ? scuttle : -scuttle));
      pen.outlined(knee, knee * 1.25F + Vec2(0, 0.35F), 0.03F, kBone);
      pen.outlined({0, 0}, knee, 0.07F, hide_of(figure, 0.55F));
    }
  }
  const Vec2 muzzle(0, 1.35F - 0.45F * figure.lunge());
  pen.outlined({0, 0}, muzzle, 0.14F, hide_of(figure, 0.85F));
  pen.ball(muzzle, 0.1F, figure.look.colour);
  pen.ball({0, -0.35F}, 0.58F + 0.04F * figure.swing(), hide_of(figure, 0.55F));
  pen.glow({0, -0.35F}, 0.6F, glm::mix(figure.look.colour, Colour(1), 0.5F));
  pen.ball({0, 0.35F}, 0.3F, hide_of(figure, 0.8F));
  draw_eyes(pen, figure, {0.17F, 0.45F});
}

}  // namespace ghould::sample
