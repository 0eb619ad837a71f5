#pragma once

#include <span>

#include "client_stub/brain/round.h"
#include "client_stub/library/client.h"
#include "client_stub/sample/view/camera.h"
#include "client_stub/sample/window/canvas.h"
#include "client_stub/sample/window/figure.h"

namespace ghould::sample {

// Draws a round of `escape`: its objective, the team, the way to go, and the result.
void draw_round(Canvas& canvas, const Camera& camera, const client::Client& connection,
                const brain::Round& round, std::span<const Figure> figures);

}  // namespace ghould::sample
