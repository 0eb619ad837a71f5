#pragma once

#include <span>

#include "client_stub/sample/view/camera.h"
#include "client_stub/sample/window/canvas.h"
#include "client_stub/sample/window/figure.h"

namespace ghould::sample {

// Draws each figure, then the labels of the living.
void draw_figures(Canvas& canvas, const Camera& camera, std::span<const Figure> figures);

}  // namespace ghould::sample
