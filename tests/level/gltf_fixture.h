#pragma once

#include <set>

#include <nlohmann/json.hpp>

#include "server/level/mesh_import.h"
#include "tests/level/level_checks.h"
#include "tests/support/packed_gltf.h"

namespace ghould {

using nlohmann::json;

template <typename Value>
std::string bytes_of(std::initializer_list<Value> values) {
  return {reinterpret_cast<const char*>(values.begin()), values.size() * sizeof(Value)};
}

// Starts as a square of 4 by 4 m that faces up.
class Gltf : public testing::Test {
 protected:
  void set(const char* pointer, const char* value) {
    document[json::json_pointer(pointer)] = json::parse(value);
  }

  std::string glb() const {
    json embedded = document;
    embedded["buffers"][0].erase("uri");
    return PackedGltf{embedded.dump(), buffer}.glb();
  }

  std::filesystem::path save() const {
    folder.write("a b+c.bin", buffer);
    return folder.write("a.gltf", document.dump());
  }
  TriangleMesh read() const { return import_mesh(save()).geometry; }

  // Returns the index of a new buffer view.
  std::size_t add_view(const std::string& bytes) {
    document["bufferViews"].push_back(
        {{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", bytes.size()}});
    buffer += bytes;
    document["buffers"][0]["byteLength"] = buffer.size();
    return document["bufferViews"].size() - 1;
  }

  // Returns the index of a new accessor.
  std::size_t add_floats(std::initializer_list<float> numbers, std::size_t width) {
    const std::size_t view = add_view(bytes_of(numbers));
    document["accessors"].push_back({{"bufferView", view},
                                     {"componentType", 5126},
                                     {"count", numbers.size() / width},
                                     {"type", fmt::format("VEC{}", width)}});
    return document["accessors"].size() - 1;
  }

  // Adds each node of a list, as a root unless an earlier one has it for a child.
  void add_nodes(const char* list) {
    std::set<std::size_t> children;
    for (const json& node : json::parse(list)) {
      if (!children.contains(document["nodes"].size())) {
        document["scenes"][0]["nodes"].push_back(document["nodes"].size());
      }
      children.merge(node.value("children", std::set<std::size_t>()));
      document["nodes"].push_back(node);
    }
  }

  TempDir folder;
  std::string buffer = bytes_of<float>({0, 0, 0, 9, 0, 0, 4, 9, 4, 0, 4, 9, 4, 0, 0, 9}) +
                       bytes_of<std::uint16_t>({0, 1, 2, 0, 2, 3, 1, 2, 0, 3}) +
                       bytes_of<float>({8, 0, 4});
  json document = json::parse(R"({
    "asset": {"version": "2.0"},
    "scenes": [{"nodes": [0]}],
    "nodes": [{"mesh": 0, "name": "yard"}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                  {"bufferView": 1, "componentType": 5123, "count": 6, "type": "SCALAR"}],
    "bufferViews": [{"buffer": 0, "byteLength": 64, "byteStride": 16},
                    {"buffer": 0, "byteOffset": 64, "byteLength": 32}],
    "buffers": [{"byteLength": 96, "uri": "a%20b+c.bin"}]})");
  const char* sparse = R"({"count": 1, "values": {"bufferView": 1, "byteOffset": 20},
    "indices": {"bufferView": 1, "byteOffset": 4, "componentType": 5123}})";
};

}  // namespace ghould
