#pragma once

#include <span>

#include "client_stub/sample/view/camera.h"
#include "client_stub/sample/window/canvas.h"
#include "client_stub/sample/window/figure.h"

namespace ghould::sample {

// Draws each body, then each label. The poses come from a clip's phase and whether it loops, so a
// new kind of monster needs no new art.
void draw_figures(Canvas& canvas, const Camera& camera, std::span<const Figure> figures);

}  // namespace ghould::sample
