#pragma once

#include "client_stub/sample/view/camera.h"
#include "client_stub/sample/view/floor_plan.h"
#include "client_stub/sample/window/canvas.h"

namespace ghould::sample {

// Draws the level, unlit, as it shows from the viewer's storey.
void draw_floors(Canvas& canvas, const Camera& camera, const FloorPlan& floors);

}  // namespace ghould::sample
