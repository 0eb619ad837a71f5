#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "protocol/error.h"

namespace tinygltf {
class Model;
class Node;
class Value;
struct Mesh;
}  // namespace tinygltf

namespace ghould {

constexpr const char* kDracoExtension = "KHR_draco_mesh_compression";
constexpr const char* kInstancingExtension = "EXT_mesh_gpu_instancing";

// Parses the parts of a .gltf or .glb file that hold geometry, and reads its buffers, which may be
// files in `folder`. Indices and ranges in the result are still unchecked. Throws Error.
tinygltf::Model parse_gltf(std::string_view file, const std::filesystem::path& folder);

// An entry of one of a model's lists. Throws Error if there is none.
template <typename Entry>
const Entry& gltf_entry(const std::vector<Entry>& list, int index, const char* what) {
  if (index < 0 || static_cast<std::size_t>(index) >= list.size()) {
    throw Error("there is no {} {}", what, index);
  }
  return list[index];
}

// Null if the node, primitive or buffer view does not use it.
template <typename Owner>
const tinygltf::Value* gltf_extension(const Owner& owner, const char* name) {
  const auto found = owner.extensions.find(name);
  return found == owner.extensions.end() ? nullptr : &found->second;
}

// An index or size in an extension. Throws Error if it is missing or negative.
int gltf_number(const tinygltf::Value& object, const char* key);

// Throws Error if the buffer view is missing, or reaches outside its buffer.
std::span<const std::uint8_t> gltf_view_bytes(const tinygltf::Model& model, int index);

}  // namespace ghould
