#include <algorithm>
#include <string>

#include <fmt/core.h>

#include "server/level/mesh_import.h"
#include "tests/fuzz/sample_level.h"
#include "tests/fuzz/target.h"
#include "tests/support/level_builder.h"
#include "tests/support/packed_gltf.h"

namespace ghould::fuzz {
namespace {

constexpr std::string_view kObjSeed =
    "\xEF\xBB\xBF# a notched floor\r\nmtllib a.mtl\no floor\nv 0 0 0\nv 0 0 4 1\nv 2 0 1.5\n"
    "v 4.0 0 4e0\nv +4 0 \\\n 0\nvt 0 0\nvn 0 1 0\nf 1/1/1 2//1 3/1 4 5\nf -1 -2 -3\nl 1 2\n"
    "g pane-glass.001\nf 1 2 3\no sky-nothing\nf 1 2 3\n";

constexpr std::string_view kGltfSeed = R"json({"asset": {"version": "2.0"}, "scene": 0,
"extensionsRequired": ["KHR_mesh_quantization"], "extensionsUsed": [], "scenes": [{"nodes": [0, 2, 3, 5, 6]}],
"nodes": [
  {"name": "a", "children": [1], "translation": [1, 2, 3], "rotation": [0, 0, 0, 1], "scale": [1, 1, -1]},
  {"mesh": 0, "matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]},
  {"name": "door(open=1) (2)", "mesh": 0, "extras": {"height": "2", "name": 7}},
  {"name": "link(drop, speed=2).001", "children": [4]}, {"name": "to", "translation": [0, -2, 1]},
  {"camera": 0, "extras": {"kind": "camera", "sweep": 90.5}},
  {"mesh": 0, "extras": {"blocks": "sight"},
   "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0, "SCALE": 0}}}}],
"meshes": [{"primitives": [
  {"attributes": {"POSITION": 0}, "indices": 1, "mode": 4}, {"attributes": {"POSITION": 2}, "mode": 5}]}],
"accessors": [
  {"bufferView": 0, "byteOffset": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
  {"bufferView": 1, "componentType": 5121, "count": 3, "type": "SCALAR"},
  {"componentType": 5120, "normalized": true, "count": 4, "type": "VEC3", "sparse": {"count": 1,
    "indices": {"bufferView": 1, "byteOffset": 1, "componentType": 5121},
    "values": {"bufferView": 1, "byteOffset": 0}}}],
"bufferViews": [{"buffer": 0, "byteLength": 36, "byteStride": 12},
  {"buffer": 0, "byteOffset": 36, "byteLength": 4}],
"buffers": [{"byteLength": 40)json";

std::vector<Buffer> gltf_seeds() {
  constexpr std::size_t kFloatOfFour = 0x4080'0000;
  constexpr std::size_t kIndices = 0x02'01'00;
  const std::string buffer = words_of({0, 0, 0, 0, 0, kFloatOfFour, kFloatOfFour, 0, 0, kIndices});
  scratch_folder().write("a b.bin", buffer);
  const std::string json = fmt::format("{}}}]}}", kGltfSeed);
  const std::string glb = PackedGltf{json, buffer}.glb();
  const auto with_uri = [](std::string_view uri) {
    return buffer_of(fmt::format(R"({}, "uri": "{}"}}]}})", kGltfSeed, uri));
  };
  const TriangleMesh box = LevelBuilder().box({0, 0, 0}, {4, 1, 2}).mesh();
  return {buffer_of(glb), buffer_of(meshopt_gltf(box).glb()), buffer_of(draco_gltf(box).glb()),
          with_uri("a%20b.bin"),
          with_uri("data:application/octet-stream;base64," + std::string(54, 'A') + "==")};
}

void read_mesh_file(const char* name, Bytes bytes) {
  const TriangleMesh mesh = import_mesh(replace_scratch_file(name, text_of(bytes))).geometry;
  for (const TriangleIndices& triangle : mesh.triangles) {
    require(std::ranges::max(triangle) < mesh.vertices.size(), "each corner is a vertex");
  }
}

}  // namespace

Target mesh_target() {
  return {
      .parsers = {{[](Bytes bytes) { read_mesh_file("mesh.obj", bytes); }, {buffer_of(kObjSeed)}},
                  {[](Bytes bytes) { read_mesh_file("mesh.glb", bytes); }, gltf_seeds()}},
      .reads_text = true};
}

}  // namespace ghould::fuzz
