#include "server/level/gltf_mesh.h"

#include <map>
#include <numeric>

#include <tiny_gltf.h>

#include "server/level/draco_reader.h"
#include "server/level/gltf_accessor.h"

namespace ghould {
namespace {

void add_primitive_triangles(TriangleMesh& mesh, int mode, const std::vector<std::uint32_t>& ids) {
  const std::size_t step = mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1;
  check_mesh_size(mesh.vertices.size(), mesh.triangles.size() + ids.size() / step);
  for (std::size_t first = 0; first + 2 < ids.size(); first += step) {
    TriangleIndices triangle{ids[mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : first], ids[first + 1],
                             ids[first + 2]};
    if (mode == TINYGLTF_MODE_TRIANGLE_STRIP && first % 2 == 1) {
      std::swap(triangle[1], triangle[2]);
    }
    mesh.triangles.push_back(triangle);
  }
}

TriangleMesh decode_draco_primitive(const tinygltf::Model& model, const tinygltf::Value& packed) {
  if (!packed.Has("attributes")) {
    throw Error("its Draco data has no 'attributes'");
  }
  return read_draco(gltf_view_bytes(model, gltf_number(packed, "bufferView")),
                    gltf_number(packed.Get("attributes"), "POSITION"));
}

}  // namespace

TriangleMesh decode_gltf_mesh(const tinygltf::Model& model, const tinygltf::Mesh& source) {
  TriangleMesh mesh;
  // The primitives of a mesh often share one list of positions.
  std::map<int, std::uint32_t> first_vertex_of_accessor;
  for (const tinygltf::Primitive& primitive : source.primitives) {
    const auto position = primitive.attributes.find("POSITION");
    if (primitive.mode < TINYGLTF_MODE_TRIANGLES || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN ||
        position == primitive.attributes.end()) {
      continue;
    }
    if (const tinygltf::Value* packed = gltf_extension(primitive, kDracoExtension)) {
      mesh.add_copy(decode_draco_primitive(model, *packed), glm::dmat4(1));
      continue;
    }
    const auto [first_vertex, is_new] = first_vertex_of_accessor.try_emplace(
        position->second, static_cast<std::uint32_t>(mesh.vertices.size()));
    if (is_new) {
      const std::vector<Vec3> positions = read_gltf_positions(model, position->second);
      mesh.vertices.insert(mesh.vertices.end(), positions.begin(), positions.end());
    }
    const std::size_t vertex_count = model.accessors[position->second].count;
    std::vector<std::uint32_t> ids;
    if (primitive.indices >= 0) {
      ids = read_gltf_indices(model, primitive.indices);
    } else {
      ids.resize(vertex_count);
      std::iota(ids.begin(), ids.end(), 0);
    }
    for (std::uint32_t& id : ids) {
      if (id >= vertex_count) {
        throw Error("a triangle names vertex {}, but there are only {}", id, vertex_count);
      }
      id += first_vertex->second;
    }
    add_primitive_triangles(mesh, primitive.mode, ids);
  }
  return mesh;
}

}  // namespace ghould
