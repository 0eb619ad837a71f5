#pragma once

#include <span>

#include "client_stub/sample/view/camera.h"
#include "client_stub/sample/window/canvas.h"
#include "client_stub/sample/window/figure.h"

namespace ghould::sample {

// What the monsters on the viewer's storey sense, where they are going, and whom they are after.
void draw_thoughts(Canvas& canvas, const Camera& camera, const NavMesh& mesh,
                   const DoorStates& doors, std::span<const Figure> figures);

}  // namespace ghould::sample
