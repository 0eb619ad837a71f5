#pragma once

#include <vector>

#include <glm/mat4x4.hpp>

#include "server/level/gltf_model.h"
#include "server/level/node_marker.h"

namespace ghould {

// These two throw Error.
glm::dmat4 gltf_local_transform(const tinygltf::Node& node);
// Where the copies of a node's mesh stand within it. Without GPU instances there is one, in place.
std::vector<glm::dmat4> gltf_instances(const tinygltf::Model& model, const tinygltf::Node& node);

// Those of its `extras` that are text, numbers or flags.
Properties gltf_properties(const tinygltf::Node& node);

}  // namespace ghould
