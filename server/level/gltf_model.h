#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "protocol/error.h"

namespace tinygltf {
class Model;
}

namespace ghould {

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

}  // namespace ghould
