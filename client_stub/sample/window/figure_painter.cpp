#include "client_stub/sample/window/figure_painter.h"

#include "client_stub/sample/window/art/art.h"

namespace ghould::sample {
namespace {

void draw_meter(Canvas& canvas, Vec2 centre, float share, Colour colour) {
  constexpr Vec2 kHalf{22, 0};
  canvas.stroke(centre - kHalf, centre + kHalf, 2.5F, faded(kBlack, 0.75F * colour.a));
  canvas.stroke(centre - kHalf, glm::mix(centre - kHalf, centre + kHalf, share), 1.2F, colour);
}

void draw_label(Canvas& canvas, const Camera& camera, const Figure& figure) {
  const Vec2 at =
      camera.to_screen(plan(figure.state.position)) -
      Vec2(0, Pen::unit_pixels(camera, figure) * (figure.is_player() ? 1.3F : 1.9F) + 6);
  const Colour ink = faded(glm::mix(figure.look.colour, Colour(1), 0.75F), figure.opacity);
  const std::string& doing = figure.thought ? figure.thought->state : figure.clip.name;
  const std::string words = figure.is_player() ? figure.name : figure.type.name + " · " + doing;
  canvas.text(words, Font::small, at - Vec2(0, 4), {0.5F, 1}, ink);
  const bool hurt = figure.health_share() < 1;
  if (hurt) {
    draw_meter(canvas, at, figure.health_share(), faded(figure.look.colour, figure.opacity));
  }
  if (!figure.is_player() && !figure.clip.loops) {
    draw_meter(canvas, at + Vec2(0, hurt ? 6 : 0), figure.clip_phase, ink);
  }
}

}  // namespace

void draw_figures(Canvas& canvas, const Camera& camera, std::span<const Figure> figures) {
  for (const Figure& figure : figures) {
    (figure.is_corpse() ? draw_corpse : figure.look.draw)(Pen(canvas, camera, figure), figure);
  }
  for (const Figure& figure : figures) {
    if (is_character(figure.type) && figure.is_alive() && !figure.is_viewer &&
        !figure.in_background) {
      draw_label(canvas, camera, figure);
    }
  }
}

}  // namespace ghould::sample
