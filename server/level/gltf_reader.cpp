#include "server/level/gltf_reader.h"

#include <map>
#include <numeric>
#include <optional>

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <tiny_gltf.h>

#include "server/level/blame.h"
#include "server/level/gltf_accessor.h"
#include "server/support/files.h"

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

glm::dmat4 local_transform(const tinygltf::Node& node) {
  const auto given = [](const std::vector<double>& numbers, std::size_t size, const char* key) {
    if (!numbers.empty() && numbers.size() != size) {
      throw Error("its {} must be {} numbers", key, size);
    }
    return !numbers.empty();
  };
  if (given(node.matrix, 16, "matrix")) {
    return glm::make_mat4(node.matrix.data());
  }
  glm::dmat4 transform(1);
  if (given(node.translation, 3, "translation")) {
    transform = glm::translate(transform, glm::make_vec3(node.translation.data()));
  }
  if (const auto& turn = node.rotation; given(turn, 4, "rotation")) {
    transform *= glm::mat4_cast(glm::normalize(glm::dquat(turn[3], turn[0], turn[1], turn[2])));
  }
  if (given(node.scale, 3, "scale")) {
    transform = glm::scale(transform, glm::make_vec3(node.scale.data()));
  }
  return transform;
}

void add_instance(TriangleMesh& scene, const TriangleMesh& mesh, const glm::dmat4& transform) {
  check_mesh_size(scene.vertices.size() + mesh.vertices.size(),
                  scene.triangles.size() + mesh.triangles.size());
  const auto base = static_cast<std::uint32_t>(scene.vertices.size());
  for (const Vec3 vertex : mesh.vertices) {
    scene.vertices.emplace_back(transform * glm::dvec4(vertex, 1));
  }
  // A mirror turns each triangle's front to the back.
  const bool mirrored = glm::determinant(transform) < 0;
  for (const auto& [first, second, third] : mesh.triangles) {
    scene.triangles.push_back(
        {base + first, base + (mirrored ? third : second), base + (mirrored ? second : third)});
  }
}

TriangleMesh flatten_scene(const tinygltf::Model& model) {
  struct Pending {
    int node = 0;
    glm::dmat4 parent_transform{1};
  };
  std::vector<Pending> pending;
  for (const int root : gltf_entry(model.scenes, std::max(model.defaultScene, 0), "scene").nodes) {
    pending.push_back({root});
  }
  TriangleMesh scene;
  std::vector<std::optional<TriangleMesh>> decoded(model.meshes.size());
  std::vector<bool> visited(model.nodes.size());
  for (std::size_t next = 0; next < pending.size(); ++next) {
    const Pending current = pending[next];
    const tinygltf::Node& node = gltf_entry(model.nodes, current.node, "node");
    blaming(fmt::format("node {} {:?}", current.node, node.name), [&] {
      if (visited[current.node]) {
        throw Error("it is in the scene twice, or is its own ancestor");
      }
      visited[current.node] = true;
      const glm::dmat4 transform = current.parent_transform * local_transform(node);
      if (node.mesh >= 0) {
        const tinygltf::Mesh& source = gltf_entry(model.meshes, node.mesh, "mesh");
        if (!decoded[node.mesh]) {
          decoded[node.mesh] = decode_gltf_mesh(model, source);
        }
        scene.begin_part(node.name);
        add_instance(scene, *decoded[node.mesh], transform);
      }
      for (const int child : node.children) {
        pending.push_back({child, transform});
      }
    });
  }
  return scene;
}

}  // namespace

TriangleMesh read_gltf(const std::filesystem::path& path) {
  const std::string file = read_file(path, kMaxMeshFileBytes);
  return blaming(path.string(),
                 [&] { return flatten_scene(parse_gltf(file, path.parent_path())); });
}

}  // namespace ghould
