#pragma once

#include <filesystem>
#include <vector>

#include "server/level/block_rules.h"
#include "server/level/marker.h"
#include "server/level/mesh_frame.h"
#include "server/level/triangle_mesh.h"

namespace ghould {

struct ImportedMesh {
  TriangleMesh geometry;  // without what blocks nothing, so a sky dome counts against no limit
  std::vector<Marker> markers;
};

bool names_mesh_file(const std::filesystem::path& path);

// Reads an .obj, .gltf or .glb file into the level's frame. Throws Error, naming the file.
ImportedMesh import_mesh(const std::filesystem::path& path, const MeshFrame& frame = {},
                         BlockRules rules = {});

}  // namespace ghould
