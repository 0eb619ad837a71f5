#pragma once

#include <utility>

#include "protocol/movement.h"

namespace ghould::sample {

// Keeps each press until an input has carried it, however soon the key came up again.
class Taps {
 public:
  static constexpr std::uint8_t kShout = 255;

  void press(Button button) {
    if (button == Button::use) {
      ++uses_;
    } else {
      waiting_.press(button);
    }
  }
  void shout() { waiting_.voice = kShout; }

  // Call it once for each input that is sent.
  void add_to(Input& input) {
    const Input taps = std::exchange(waiting_, {});
    input.buttons |= taps.buttons;
    input.voice |= taps.voice;
    // The server acts as `use` goes down, so it has to come up between two presses.
    if (uses_ > 0 && !was_using_) {
      --uses_;
      input.press(Button::use);
    }
    was_using_ = input.holds(Button::use);
  }

 private:
  Input waiting_;
  int uses_ = 0;
  bool was_using_ = false;
};

}  // namespace ghould::sample
