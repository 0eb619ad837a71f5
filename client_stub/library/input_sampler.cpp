#include "client_stub/library/input_sampler.h"

#include <algorithm>
#include <utility>

namespace ghould::client {

void InputSampler::note(const Intent& wanted) {
  constexpr int kMostPresses = 4;  // or a rattling key would go on acting long after it stopped
  for (std::size_t index = 0; index < kButtons.size(); ++index) {
    const Button button = kButtons[index];
    if (wanted.input.holds(button) && !latest_.input.holds(button)) {
      presses_[index] = std::min(presses_[index] + 1, kMostPresses);
      if (button != Button::use) {
        aimed_ = wanted;
      }
    }
  }
  loudest_ = std::max(loudest_, wanted.input.voice);
  latest_ = wanted;
}

Intent InputSampler::take() {
  Intent intent = latest_;
  Input& input = intent.input;
  input.voice = std::max(input.voice, std::exchange(loudest_, 0));
  input.buttons = 0;
  for (std::size_t index = 0; index < kButtons.size(); ++index) {
    const Button button = kButtons[index];
    if (presses_[index] == 0) {
      if (latest_.input.holds(button)) {
        input.press(button);
      }
    } else if (button != Button::use || !last_taken_.holds(button)) {
      // The server acts as `use` goes down, so that has to come up between two presses.
      --presses_[index];
      input.press(button);
    }
  }
  if (const auto aimed = std::exchange(aimed_, std::nullopt)) {
    input.facing = aimed->input.facing;
    input.pitch = aimed->input.pitch;
    intent.view_tick = aimed->view_tick;
  }
  last_taken_ = input;
  return intent;
}

}  // namespace ghould::client
