#pragma once

#include <algorithm>
#include <cmath>

#include "protocol/nav/convex.h"

namespace ghould::sample {

// Looks straight down, with +X to the right and +Z towards the bottom of the screen.
class Camera {
 public:
  void set_screen(Vec2 pixels) { screen_ = pixels; }
  // Positive notches zoom in.
  void zoom(float notches) {
    metres_high_ = std::clamp(metres_high_ * std::pow(0.87F, notches), 8.0F, 90.0F);
  }
  // Glides after a player who walks, and cuts to one who appears elsewhere.
  void follow(Vec3 feet, float seconds) {
    const bool cut = glm::distance(focus_, feet) > kCutDistance;
    focus_ = cut ? feet : glm::mix(feet, focus_, std::exp(-kGlideRate * seconds));
  }
  void cut_to(Vec3 point) { focus_ = point; }

  Vec3 focus() const { return focus_; }
  float pixels_per_metre() const { return screen_.y / metres_high_; }
  Vec2 to_screen(Vec2 point) const {
    return (point - plan(focus_)) * pixels_per_metre() + screen_ / 2.0F;
  }
  Vec2 to_plan(Vec2 pixel) const {
    return (pixel - screen_ / 2.0F) / pixels_per_metre() + plan(focus_);
  }
  // What is on the screen, and `margin` metres around it.
  Box view(float margin) const { return {to_plan({0, 0}) - margin, to_plan(screen_) + margin}; }

 private:
  static constexpr float kCutDistance = 4;
  static constexpr float kGlideRate = 9;

  Vec3 focus_{};
  Vec2 screen_{1, 1};
  float metres_high_ = 18;
};

}  // namespace ghould::sample
