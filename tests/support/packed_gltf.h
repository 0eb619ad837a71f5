#pragma once

#include <initializer_list>
#include <string>

#include "server/level/triangle_mesh.h"

namespace ghould {

// The two chunks of a GLB file.
struct PackedGltf {
  std::string glb() const;

  std::string json;
  std::string binary;
};

// Each in 32 bits.
std::string words_of(std::initializer_list<std::size_t> values);

// One node with the mesh, compressed by the library's own encoder. With `filtered`, positions go
// through the exponential filter, and indices are a plain sequence.
PackedGltf meshopt_gltf(const TriangleMesh& mesh, bool filtered = false);
PackedGltf draco_gltf(const TriangleMesh& mesh, bool sequential = false);

}  // namespace ghould
