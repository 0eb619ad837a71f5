#include "client_stub/sample/window/controls.h"

#include <algorithm>

namespace ghould::sample {
namespace {

// Scancodes, so that the keys are in the same place on every layout.
bool held(std::initializer_list<SDL_Scancode> keys) {
  const Uint8* const keyboard = SDL_GetKeyboardState(nullptr);
  return std::ranges::any_of(keys, [&](SDL_Scancode key) { return keyboard[key] != 0; });
}

Vec2 held_direction() {
  const Vec2 forwards(held({SDL_SCANCODE_D, SDL_SCANCODE_RIGHT}),
                      held({SDL_SCANCODE_S, SDL_SCANCODE_DOWN}));
  const Vec2 backwards(held({SDL_SCANCODE_A, SDL_SCANCODE_LEFT}),
                       held({SDL_SCANCODE_W, SDL_SCANCODE_UP}));
  return forwards - backwards;
}

Gait held_gait() {
  if (held({SDL_SCANCODE_LCTRL, SDL_SCANCODE_RCTRL, SDL_SCANCODE_C})) {
    return Gait::crouch;
  }
  return held({SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT}) ? Gait::sprint : Gait::walk;
}

}  // namespace

void Controls::walk_to(const Place& now, const Place& goal) {
  walker_.go_to(paths_, now, goal);
  goal_ = goal.position;
}

std::optional<Vec3> Controls::destination() const {
  return walker_.arrived() ? std::nullopt : std::optional(goal_);
}

Input Controls::next_input(const Place& now, Vec2 pointer) {
  const Vec2 direction = held_direction();
  Input input{.gait = held_gait()};
  if (direction == Vec2(0)) {
    input = walker_.steer(paths_, rules_, now, input.gait);
  } else {
    walker_.stop();
    input.set_move(direction);
  }
  input.facing = yaw_from_direction(pointer - plan(now.position));
  return input;
}

}  // namespace ghould::sample
