#include "client_stub/sample/window/controls.h"

#include <algorithm>
#include <utility>

namespace ghould::sample {
namespace {

// Scancodes, so that the keys are in the same place on every layout.
constexpr SDL_Scancode kStrikeKey = SDL_SCANCODE_F;
constexpr SDL_Scancode kUseKey = SDL_SCANCODE_E;
constexpr SDL_Scancode kTossKey = SDL_SCANCODE_G;
constexpr SDL_Scancode kShoutKey = SDL_SCANCODE_V;
constexpr std::uint8_t kShout = 255;

bool held(std::initializer_list<SDL_Scancode> keys) {
  const Uint8* const keyboard = SDL_GetKeyboardState(nullptr);
  return std::ranges::any_of(keys, [&](SDL_Scancode key) { return keyboard[key] != 0; });
}

Gait held_gait() {
  if (held({SDL_SCANCODE_LCTRL, SDL_SCANCODE_RCTRL, SDL_SCANCODE_C})) {
    return Gait::crouch;
  }
  return held({SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT}) ? Gait::sprint : Gait::walk;
}

// Holding one of these repeats it. `use` is not among them: held at the top of a ladder, it would
// take the player straight back down.
void add_held_actions(Input& input) {
  if ((SDL_GetMouseState(nullptr, nullptr) & SDL_BUTTON_LMASK) != 0) {
    input.press(Button::shoot);
  }
  if (held({kStrikeKey})) {
    input.press(Button::strike);
  }
  if (held({kTossKey})) {
    input.press(Button::toss);
  }
  if (held({kShoutKey})) {
    input.voice = kShout;
  }
}

}  // namespace

Vec2 held_direction() {
  const Vec2 forwards(held({SDL_SCANCODE_D, SDL_SCANCODE_RIGHT}),
                      held({SDL_SCANCODE_S, SDL_SCANCODE_DOWN}));
  const Vec2 backwards(held({SDL_SCANCODE_A, SDL_SCANCODE_LEFT}),
                       held({SDL_SCANCODE_W, SDL_SCANCODE_UP}));
  return forwards - backwards;
}

void Controls::handle(const SDL_Event& event) {
  if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT) {
    pressed_.press(Button::shoot);
  }
  if (event.type != SDL_KEYDOWN || event.key.repeat != 0) {
    return;
  }
  switch (event.key.keysym.scancode) {
    case kStrikeKey:
      return pressed_.press(Button::strike);
    case kUseKey:
      return pressed_.press(Button::use);
    case kTossKey:
      return pressed_.press(Button::toss);
    case kShoutKey:
      pressed_.voice = kShout;
      return;
    default:
      return;
  }
}

void Controls::walk_to(const Place& now, const Place& goal) {
  walker_.go_to(paths_, now, goal);
  goal_ = goal.position;
}

std::optional<Vec3> Controls::destination() const {
  return walker_.arrived() ? std::nullopt : std::optional(goal_);
}

Input Controls::next_input(const Place& now, const DoorStates& doors) {
  const Vec2 direction = held_direction();
  Input input{.gait = held_gait()};
  if (direction == Vec2(0)) {
    input = walker_.steer(paths_, rules_, now, input.gait, doors);
  } else {
    walker_.stop();
    input.set_move(direction);
  }
  const Input pressed = std::exchange(pressed_, {});
  input.buttons |= pressed.buttons;
  input.voice = pressed.voice;
  add_held_actions(input);
  return input;
}

}  // namespace ghould::sample
