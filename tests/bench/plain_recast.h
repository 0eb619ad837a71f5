#pragma once

#include <optional>

#include "server/level/bake_settings.h"
#include "server/level/triangle_mesh.h"

namespace ghould {

// The usual steps of Recast, on one thread, as far as Detour's tile data. It makes one solo mesh,
// or tiles that are `tile_cells` wide. Returns the number of polygons. Throws Error.
int bake_with_plain_recast(const TriangleMesh& mesh, const BakeSettings& settings,
                           std::optional<int> tile_cells);

}  // namespace ghould
