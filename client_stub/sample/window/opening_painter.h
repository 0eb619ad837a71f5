#pragma once

#include <vector>

#include "client_stub/sample/view/camera.h"
#include "client_stub/sample/view/floor_plan.h"
#include "client_stub/sample/window/canvas.h"

namespace ghould::sample {

// Draws a level's doors and links.
class OpeningPainter {
 public:
  OpeningPainter(const FloorPlan& floors, const DoorStates& doors);

  // Swings each leaf towards its door's state.
  void advance(float seconds, const DoorStates& doors);
  void draw(Canvas& canvas, const Camera& camera) const;

 private:
  const FloorPlan& floors_;
  std::vector<float> openness_;  // for each door, from 0 to 1
};

}  // namespace ghould::sample
