#include "client_stub/sample/window/lighting.h"

#include "client_stub/sample/view/sight.h"

namespace ghould::sample {
namespace {

// The light map is this much coarser than the screen.
constexpr int kCoarseness = 4;
constexpr Colour kNight{0.17F, 0.19F, 0.28F, 1};
constexpr Colour kMoonlight{0.30F, 0.35F, 0.48F, 1};
constexpr Colour kFlame{1.0F, 0.88F, 0.66F, 1};
constexpr float kLanternAhead = 15;
constexpr float kLanternBehind = 5.5F;
constexpr float kLitWall = 0.4F;

void draw_lantern(Canvas& canvas, const Camera& camera, const NavMesh& mesh,
                  const DoorStates& doors, const Place& floor, const Figure& bearer) {
  constexpr int kRays = 180;
  constexpr int kCopies = 7;
  constexpr float kBlurPixels = 6;
  constexpr float kTurn = 2 * kHalfTurn;
  const Colour flame = faded(kFlame, (bearer.is_viewer ? 0.4F : 0.12F) * bearer.opacity);
  const Vec2 origin = plan(floor.position);
  const Vec2 facing = direction_from_yaw(bearer.state.facing);
  std::vector<Canvas::Corner> corners{{camera.to_screen(origin), flame}};
  for (int ray = 0; ray <= kRays; ++ray) {
    const Vec2 direction = turned({1, 0}, static_cast<float>(ray) * kTurn / kRays);
    const float range = glm::mix(kLanternBehind, kLanternAhead,
                                 glm::smoothstep(0.3F, 0.95F, glm::dot(direction, facing)));
    const float reach = ray_reach(mesh, doors, floor, direction, range, kLitWall);
    corners.push_back(
        {camera.to_screen(origin + direction * reach), faded(flame, 1 - reach / range)});
  }
  // Faint copies round a small ring add up to a shadow with a soft edge.
  for (int copy = 0; copy < kCopies; ++copy) {
    const Vec2 shift = turned({kBlurPixels, 0}, static_cast<float>(copy) * kTurn / kCopies);
    std::vector<Canvas::Corner> shifted = corners;
    for (Canvas::Corner& corner : shifted) {
      corner.at += shift;
    }
    canvas.fan(shifted);
  }
}

}  // namespace

void Lighting::apply(Canvas& canvas, const Camera& camera, const NavMesh& mesh,
                     const DoorStates& doors, std::span<const Figure> figures) {
  SDL_Renderer* const renderer = canvas.renderer();
  if (const glm::ivec2 size = glm::ivec2(canvas.size()) / kCoarseness + 1; size != map_size_) {
    map_size_ = size;
    light_map_ = own(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET,
                                       size.x, size.y),
                     SDL_DestroyTexture, "make the light map");
    SDL_SetTextureBlendMode(light_map_.get(), SDL_BLENDMODE_MOD);
    SDL_SetTextureScaleMode(light_map_.get(), SDL_ScaleModeLinear);
  }

  canvas.flush();
  SDL_SetRenderTarget(renderer, light_map_.get());
  const Vec2 shrink = Vec2(map_size_) / canvas.size();
  SDL_RenderSetScale(renderer, shrink.x, shrink.y);
  canvas.clear(kNight);
  const float corner_distance = glm::length(canvas.size()) / 2;
  canvas.disc(canvas.size() / 2.0F, corner_distance * 0.4F, kMoonlight, corner_distance * 0.6F);
  for (const Figure& figure : figures) {
    if (figure.is_player() && figure.is_alive() && figure.floor && !figure.in_background) {
      draw_lantern(canvas, camera, mesh, doors, *figure.floor, figure);
    }
  }
  for (const Figure& figure : figures) {
    if (figure.look.glow > 0 && figure.is_alive() && !figure.in_background) {
      canvas.disc(camera.to_screen(plan(figure.state.position)), 0,
                  faded(figure.look.colour, 0.6F * figure.opacity),
                  figure.look.glow * camera.pixels_per_metre());
    }
  }
  canvas.flush();

  SDL_SetRenderTarget(renderer, nullptr);
  SDL_RenderCopy(renderer, light_map_.get(), nullptr, nullptr);
}

}  // namespace ghould::sample
