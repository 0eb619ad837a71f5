#pragma once

#include "server/level/gltf_model.h"
#include "server/level/triangle_mesh.h"

namespace ghould {

// The triangles of all its primitives. Throws Error.
TriangleMesh decode_gltf_mesh(const tinygltf::Model& model, const tinygltf::Mesh& source);

}  // namespace ghould
