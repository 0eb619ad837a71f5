#pragma once

#include "server/level/gltf_model.h"

namespace ghould {

constexpr const char* kMeshoptExtension = "EXT_meshopt_compression";

// Points each compressed buffer view at a new buffer that holds it decoded. Throws Error.
void decode_meshopt_views(tinygltf::Model& model);

}  // namespace ghould
