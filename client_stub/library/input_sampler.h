#pragma once

#include <array>
#include <optional>

#include "protocol/movement.h"

namespace ghould::client {

// An input, and the tick of the picture that it was aimed at.
struct Intent {
  Input input;
  double view_tick = 0;
};

// Turns what the player wants on each frame into one input for each tick.
class InputSampler {
 public:
  void note(const Intent& wanted);
  // The latest that was noted, but with each press and shout since the last call, however short,
  // and with the aim that a shot, a strike or a toss had when it was pressed.
  Intent take();

 private:
  static constexpr std::array kButtons{Button::shoot, Button::strike, Button::use, Button::toss};

  Intent latest_;
  std::optional<Intent> aimed_;
  std::array<int, kButtons.size()> presses_{};  // yet to be sent
  std::uint8_t loudest_ = 0;
  Input last_taken_;
};

}  // namespace ghould::client
