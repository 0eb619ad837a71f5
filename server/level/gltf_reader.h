#pragma once

#include <filesystem>

#include "server/level/triangle_mesh.h"

namespace ghould {

// The triangles of a .gltf or .glb file's default scene. Throws Error, naming the file.
TriangleMesh read_gltf(const std::filesystem::path& path);

}  // namespace ghould
