#include "server/level/gltf_reader.h"

#include <algorithm>
#include <deque>
#include <optional>

#include <tiny_gltf.h>

#include "protocol/messages/in_quotes.h"
#include "server/level/blame.h"
#include "server/level/gltf_mesh.h"
#include "server/level/gltf_node.h"
#include "server/level/marker_pose.h"
#include "server/level/node_name.h"
#include "server/support/files.h"

namespace ghould {
namespace {

// Flattens the tree of nodes into triangles and markers.
class SceneReader {
 public:
  SceneReader(const tinygltf::Model& model, std::string file, const MeshFrame& frame,
              BlockRules& rules)
      : model_(model),
        file_(std::move(file)),
        frame_(frame),
        rules_(rules),
        decoded_(model.meshes.size()),
        visited_(model.nodes.size()) {}

  ImportedMesh read() && {
    const auto& scene = gltf_entry(model_.scenes, std::max(model_.defaultScene, 0), "scene");
    for (const int root : scene.nodes) {
      pending_.push_back({root});
    }
    for (; !pending_.empty(); pending_.pop_front()) {
      const int index = pending_.front().node;
      const tinygltf::Node& node = gltf_entry(model_.nodes, index, "node");
      const std::string place =
          fmt::format("{}{} {}", kNodeInOrigin, index,
                      in_quotes(std::string_view(node.name).substr(0, kLongestShown)));
      blaming(place, [&] { visit(node, place, pending_.front()); });
    }
    // Guards walk their points in order, and editors do not export copies in the order made.
    std::ranges::stable_sort(found_, {}, &Found::number);
    ImportedMesh mesh{std::move(geometry_)};
    for (Found& found : found_) {
      fit_marker_to_leaf(found.marker, std::move(found.leaf), frame_);
      mesh.markers.push_back(std::move(found.marker));
    }
    return mesh;
  }

 private:
  static constexpr std::size_t kLongestShown = 200;

  struct Found {
    Marker marker;
    std::uint64_t number = 0;  // the editor's
    TriangleMesh leaf;         // a door's
  };

  // A node, with what it has from its parent. `visit` makes that its own.
  struct Branch {
    int node = 0;
    glm::dmat4 transform{1};
    std::string_view name;
    Blocks blocks = Blocks::both;
    Found* within = nullptr;  // the nearest marker
  };

  void visit(const tinygltf::Node& node, std::string_view place, Branch branch) {
    if (visited_[branch.node]) {
      throw Error("it is in the scene twice, or is its own ancestor");
    }
    visited_[branch.node] = true;
    branch.transform *= gltf_local_transform(node);
    branch.name = node.name.empty() ? branch.name : node.name;
    const Properties properties = gltf_properties(node);
    const bool is_lone_empty = node.mesh < 0 && node.camera < 0 && node.children.empty();
    if (auto described = marker_of_node(node.name, properties, is_lone_empty)) {
      described->marker.origin = fmt::format("{}: {}", file_, place);
      branch.within = &add_marker(std::move(*described), node, branch.transform);
      branch.blocks = Blocks::nothing;
    } else if (branch.within != nullptr && branch.within->marker.kind == MarkerKind::link &&
               NodeName(node.name).stem == "to") {
      branch.within->marker.to = frame_.to_level(branch.transform[3]);
    }
    branch.blocks = own_blocks(node, properties).value_or(branch.blocks);
    if (node.mesh >= 0) {
      add_mesh(node, branch);
    }
    for (const int child : node.children) {
      branch.node = child;
      pending_.push_back(branch);
    }
  }

  Found& add_marker(NodeMarker described, const tinygltf::Node& node, const glm::dmat4& transform) {
    if (gltf_extension(node, kInstancingExtension) != nullptr) {
      throw Error("a marker cannot have GPU instances. Export it without them");
    }
    Marker& marker = described.marker;
    pose_marker(marker, transform, node.camera >= 0, frame_);
    marker.facing = described.facing.value_or(marker.facing);
    return found_.emplace_back(Found{std::move(marker), NodeName(node.name).number});
  }

  std::optional<Blocks> own_blocks(const tinygltf::Node& node, const Properties& properties) {
    if (const auto ruled = rules_.apply_to(node.name)) {
      return ruled;
    }
    const auto property = properties.find("blocks");
    return property != properties.end() ? blocks_named(property->second)
                                        : blocks_by_suffix(node.name);
  }

  void add_mesh(const tinygltf::Node& node, const Branch& branch) {
    const tinygltf::Mesh& source = gltf_entry(model_.meshes, node.mesh, "mesh");
    const bool in_door = branch.within != nullptr && branch.within->marker.kind == MarkerKind::door;
    if (branch.blocks == Blocks::nothing && !in_door) {
      return;
    }
    std::optional<TriangleMesh>& mesh = decoded_[node.mesh];
    if (!mesh) {
      mesh = decode_gltf_mesh(model_, source);
    }
    TriangleMesh& whole = branch.blocks == Blocks::nothing ? branch.within->leaf : geometry_;
    whole.begin_part(branch.name.empty() ? source.name : branch.name, branch.blocks);
    for (const glm::dmat4& instance : gltf_instances(model_, node)) {
      // Leaves count too, and so does a copy of an empty mesh, since it takes time.
      check_mesh_size(vertices_ += mesh->vertices.size(),
                      triangles_ += std::max<std::size_t>(mesh->triangles.size(), 1));
      whole.add_copy(*mesh, branch.transform * instance);
    }
  }

  const tinygltf::Model& model_;
  std::string file_;
  MeshFrame frame_;
  BlockRules& rules_;
  std::vector<std::optional<TriangleMesh>> decoded_;
  std::vector<bool> visited_;
  std::deque<Branch> pending_;
  std::deque<Found> found_;
  TriangleMesh geometry_;
  std::size_t vertices_ = 0;
  std::size_t triangles_ = 0;
};

}  // namespace

ImportedMesh read_gltf(const std::filesystem::path& path, const MeshFrame& frame,
                       BlockRules& rules) {
  const std::string file = read_file(path, kMaxMeshFileBytes);
  return blaming(path.string(), [&] {
    return SceneReader(parse_gltf(file, path.parent_path()), path.string(), frame, rules).read();
  });
}

}  // namespace ghould
