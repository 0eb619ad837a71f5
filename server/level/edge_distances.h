#pragma once

#include "server/level/floor_spans.h"

namespace ghould {

// Takes the area from all floor within `radius` cells of its edge, as rcErodeWalkableArea would.
void keep_from_edges(FloorSpans& spans, int radius);

// Notes in the field how deep each span lies in its area, as rcBuildDistanceField would.
void measure_depths(FloorSpans& spans);

}  // namespace ghould
