#include "client_stub/sample/window/thought_painter.h"

#include "client_stub/sample/view/sight.h"

namespace ghould::sample {
namespace {

constexpr Colour kCalmSight{0.95F, 0.88F, 0.50F, 1};
constexpr Colour kHunting{1.0F, 0.22F, 0.16F, 1};
// Faint, since hunters see all round and crowd together.
constexpr Colour kHuntingSight{1.0F, 0.22F, 0.16F, 0.5F};
// Between the ends of a rim that goes all the way round.
constexpr float kNoGap = 0.01F;
constexpr Colour kRoute{0.55F, 0.95F, 0.65F, 1};

void draw_cone(Canvas& canvas, const Camera& camera, Vec2 apex, std::span<const Vec2> rim,
               Colour colour) {
  std::vector<Canvas::Corner> corners{{camera.to_screen(apex), faded(colour, 0.24F)}};
  for (const Vec2 point : rim) {
    corners.push_back({camera.to_screen(point), faded(colour, 0.09F)});
  }
  canvas.fan(corners);
  if (glm::distance(rim.front(), rim.back()) < kNoGap) {
    return;
  }
  for (const Vec2 side : {rim.front(), rim.back()}) {
    canvas.stroke(camera.to_screen(apex), camera.to_screen(side), 0.2F, faded(colour, 0.45F));
  }
}

void draw_circle(Canvas& canvas, Vec2 centre, float radius, Colour colour) {
  constexpr int kDashes = 40;
  constexpr float kStep = 2 * kHalfTurn / kDashes;
  for (int dash = 0; dash < kDashes; ++dash) {
    const Vec2 spoke = turned({radius, 0}, static_cast<float>(dash) * kStep);
    canvas.stroke(centre + spoke, centre + turned(spoke, kStep / 2), 0.4F, colour);
  }
}

void draw_route(Canvas& canvas, const Camera& camera, Vec2 start, std::span<const Vec3> route) {
  for (const Vec3 corner : route) {
    const Vec2 end = camera.to_screen(plan(corner));
    canvas.stroke(start, end, 0.5F, faded(kRoute, 0.65F));
    canvas.disc(end, 2, kRoute);
    start = end;
  }
}

}  // namespace

void draw_thoughts(Canvas& canvas, const Camera& camera, const NavMesh& mesh,
                   const DoorStates& doors, std::span<const Figure> figures) {
  for (const Figure& thinker : figures) {
    if (!thinker.thought || thinker.is_corpse() || thinker.in_background) {
      continue;
    }
    const net::Thought& thought = *thinker.thought;
    const Vec2 position = plan(thinker.state.position);
    const Vec2 centre = camera.to_screen(position);
    const bool is_hunting = thought.target != kNoEntity || thinker.clip.name == "track";
    if (thought.sight_range > 0 && thinker.floor) {
      const Cone cone{thinker.state.facing, thought.sight_cone, thought.sight_range};
      draw_cone(canvas, camera, position, cone_rim(mesh, doors, *thinker.floor, cone),
                is_hunting ? kHuntingSight : kCalmSight);
    }
    if (thought.circle > 0) {
      draw_circle(canvas, centre, thought.circle * camera.pixels_per_metre(),
                  faded(thinker.look.colour, 0.7F));
    }
    draw_route(canvas, camera, centre, thought.route);
    if (const Figure* const target = find_figure(figures, thought.target)) {
      const Vec2 prey = camera.to_screen(plan(target->state.position));
      canvas.stroke(centre, prey, 0.7F, faded(kHunting, 0.85F));
      draw_circle(canvas, prey, camera.pixels_per_metre() * 0.8F, kHunting);
    }
  }
}

}  // namespace ghould::sample
