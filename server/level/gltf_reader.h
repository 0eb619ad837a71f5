#pragma once

#include <filesystem>

#include "server/level/mesh_import.h"

namespace ghould {

// The default scene of a .gltf or .glb file. Its markers are in the level's frame, and its
// triangles still in the file's. Throws Error, naming the file.
ImportedMesh read_gltf(const std::filesystem::path& path, const MeshFrame& frame,
                       BlockRules& rules);

}  // namespace ghould
