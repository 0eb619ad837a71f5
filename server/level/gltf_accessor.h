#pragma once

#include <cstdint>
#include <vector>

#include <glm/vec4.hpp>

#include "protocol/geometry.h"
#include "server/level/gltf_model.h"

namespace ghould {

// The values of a glTF accessor, which may be strided, sparse or quantised. All throw Error if it
// is of the wrong type or reaches outside its buffer.
std::vector<Vec3> read_gltf_positions(const tinygltf::Model& model, int accessor);
std::vector<glm::vec4> read_gltf_rotations(const tinygltf::Model& model, int accessor);
std::vector<std::uint32_t> read_gltf_indices(const tinygltf::Model& model, int accessor);

}  // namespace ghould
