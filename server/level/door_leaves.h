#pragma once

#include "protocol/nav/nav_mesh.h"
#include "server/level/bake_settings.h"
#include "server/level/marker.h"
#include "server/level/triangle_index.h"

namespace ghould {

// Stands the door of a marker on the floor and, unless it has a width, fits it to its opening.
// Its `place` is left for the navmesh to fill. Throws MarkerError.
Door fit_door(const Marker& marker, const TriangleIndex& geometry, const BakeSettings& settings);

}  // namespace ghould
