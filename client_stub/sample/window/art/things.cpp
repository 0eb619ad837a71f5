#include "client_stub/sample/window/art/art.h"

namespace ghould::sample {

void draw_camera(const Pen& pen, const Figure& figure) {
  const bool tracks = figure.clip.name == "track";
  const Colour beam = tracks ? Colour(1, 0.12F, 0.08F, 1) : figure.look.colour;
  if (!figure.thought) {  // or else its true cone is drawn
    pen.wedge(16, faded(beam, tracks ? 0.55F + 0.15F * figure.swing() : 0.35F));
  }
  pen.ball({0, -0.5F}, 0.5F, shaded(kSteel, 0.5F));
  pen.outlined({-0.25F, 0.75F}, {0.25F, 0.75F}, 0.14F, beam);
  pen.outlined({0, -0.4F}, {0, 0.35F}, 0.32F, shaded(kSteel, 1.4F));
  pen.glow({0, 0.8F}, 1, faded(beam, 0.7F));
}

void draw_alarm(const Pen& pen, const Figure& figure) {
  const bool rings = figure.clip.name == "ringing";
  if (rings) {
    pen.glow({0, 0}, 9, faded(figure.look.colour, 0.4F + 0.2F * figure.swing()));
    for (const float lead : {0.0F, 0.5F}) {
      const float spread = glm::fract(figure.clip_phase + lead);
      pen.arc(1 + 5 * spread, kHalfTurn, 0.05F, faded(figure.look.colour, 1 - spread));
    }
  }
  pen.ball({0, 0}, 0.85F, shaded(kSteel, 0.8F));
  pen.ball({0, 0}, 0.55F, shaded(figure.look.colour, rings ? 1 : 0.65F));
  pen.ball({0, 0}, 0.1F, kBone);
}

// A key.
void draw_pickup(const Pen& pen, const Figure& figure) {
  const Colour gold = figure.look.colour;
  pen.glow({0, 0}, 2.2F, faded(gold, 0.4F));
  for (const float along : {0.55F, 0.95F}) {
    pen.outlined({along, 0}, {along, 0.4F}, 0.1F, gold);
  }
  pen.outlined({-0.4F, 0}, {1, 0}, 0.12F, gold);
  pen.ball({-0.6F, 0}, 0.45F, gold);
  pen.ball({-0.6F, 0}, 0.12F, kOutline);
}

// An arch in a ring of light.
void draw_exit(const Pen& pen, const Figure& figure) {
  const Colour light = figure.look.colour;
  pen.glow({0, 0}, 1.8F, faded(light, 0.35F));
  pen.arc(1, kHalfTurn, 0.03F, light);
  for (const float side : kSides) {
    pen.line({0.3F * side, 0.45F}, {0.3F * side, -0.25F}, 0.05F, light);
    pen.line({0.3F * side, -0.25F}, {0, -0.5F}, 0.05F, light);
  }
}

void draw_bolt(const Pen& pen, const Figure& figure) {
  pen.line({0, -3}, {0, 0}, 0.1F, faded(figure.look.colour, 0.5F));
  pen.glow({0, 0}, 1.5F, figure.look.colour);
  pen.line({0, -0.6F}, {0, 0}, 0.2F, glm::mix(figure.look.colour, Colour(1), 0.75F));
}

void draw_decoy(const Pen& pen, const Figure& figure) {
  const Vec2 end = turned({0.35F, 0}, figure.clip_phase * 4 * kHalfTurn);
  pen.glow({0, 0}, 1.4F, faded(figure.look.colour, 0.35F));
  pen.outlined(-end, end, 0.25F, figure.look.colour);
}

}  // namespace ghould::sample
