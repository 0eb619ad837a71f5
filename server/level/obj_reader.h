#pragma once

#include <filesystem>

#include "server/level/block_rules.h"
#include "server/level/triangle_mesh.h"

namespace ghould {

// The faces of a Wavefront OBJ file. Throws Error, with the file and line.
TriangleMesh read_obj(const std::filesystem::path& path, BlockRules& rules);

}  // namespace ghould
