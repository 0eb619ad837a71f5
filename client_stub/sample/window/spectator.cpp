#include "client_stub/sample/window/spectator.h"

#include "client_stub/sample/window/controls.h"

namespace ghould::sample {
namespace {

constexpr Help kSpectatorHelp{
    "Tab follow the next  ·  Shift+Tab the previous  ·  E storey up  ·  Q storey down",
    "WASD or drag pan  ·  wheel zoom  ·  N network  ·  Esc quit"};
constexpr float kPanPixelsPerSecond = 700;
constexpr float kOpeningZoom = -5;

}  // namespace

Spectator::Spectator(client::Client& connection)
    : connection_(connection),
      mesh_(*connection.session().nav),
      scene_(connection, kSpectatorHelp),
      viewpoint_(mesh_.nearest_on_island(mesh_.largest_island(), Vec3(0))) {
  scene_.camera().zoom(kOpeningZoom);
  scene_.camera().cut_to(viewpoint_.position);
}

void Spectator::handle(const SDL_Event& event) {
  if (event.type == SDL_MOUSEWHEEL) {
    scene_.camera().zoom(event.wheel.preciseY);
  } else if (event.type == SDL_MOUSEMOTION && event.motion.state != 0) {
    pan(-Vec2(event.motion.xrel, event.motion.yrel));
  } else if (event.type == SDL_KEYDOWN && event.key.repeat == 0) {
    handle_key(event.key.keysym);
  }
}

void Spectator::show(const client::Picture& picture, float seconds, Vec2 screen_size) {
  scene_.camera().set_screen(screen_size);
  if (turn_) {
    followed_ = character_after(picture, connection_.session().catalog, followed_, *turn_);
    turn_ = followed_ == kNoEntity ? turn_ : std::nullopt;
  }
  pan(held_direction() * kPanPixelsPerSecond * seconds);
  if (const EntityState* const followed = find_entity(picture, followed_)) {
    scene_.camera().follow(followed->position, seconds);
    viewpoint_ = mesh_.locate(followed->position).value_or(viewpoint_);
  }
  scene_.show(picture, viewpoint_, seconds);
}

void Spectator::draw(Canvas& canvas) {
  scene_.draw(canvas);
  const Figure* const followed = find_figure(scene_.figures(), followed_);
  const std::string caption = followed != nullptr ? "Following " + followed->name
                                                  : fmt::format("Free camera · floor at {} m",
                                                                std::lround(viewpoint_.position.y));
  canvas.text(caption, Font::body, {canvas.size().x / 2, kMargin}, {0.5F, 0}, kParchment);
}

void Spectator::handle_key(const SDL_Keysym& key) {
  switch (key.scancode) {
    case SDL_SCANCODE_TAB:
      turn_ = (key.mod & KMOD_SHIFT) != 0 ? Turn::previous : Turn::next;
      return;
    case SDL_SCANCODE_E:
    case SDL_SCANCODE_PAGEUP:
      return change_storey(Climb::up);
    case SDL_SCANCODE_Q:
    case SDL_SCANCODE_PAGEDOWN:
      return change_storey(Climb::down);
    default:
      return;
  }
}

void Spectator::pan(Vec2 pixels) {
  if (pixels != Vec2(0)) {
    Camera& camera = scene_.camera();
    camera.cut_to(camera.focus() + at_height(pixels / camera.pixels_per_metre(), 0));
    followed_ = kNoEntity;
    turn_.reset();
  }
}

void Spectator::change_storey(Climb climb) {
  if (const auto floor = next_storey(mesh_, viewpoint_, climb, plan(scene_.camera().focus()))) {
    viewpoint_ = *floor;
    scene_.camera().cut_to(floor->position);
    followed_ = kNoEntity;
  }
}

}  // namespace ghould::sample
