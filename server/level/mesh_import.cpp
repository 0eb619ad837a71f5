#include "server/level/mesh_import.h"

#include "server/level/extension.h"
#include "server/level/gltf_reader.h"
#include "server/level/obj_reader.h"

namespace ghould {

bool names_mesh_file(const std::filesystem::path& path) {
  const std::string extension = extension_of(path);
  return extension == ".obj" || extension == ".gltf" || extension == ".glb";
}

ImportedMesh import_mesh(const std::filesystem::path& path, const MeshFrame& frame,
                         BlockRules rules) {
  ImportedMesh mesh = extension_of(path) == ".obj" ? ImportedMesh{read_obj(path, rules)}
                                                   : read_gltf(path, frame, rules);
  rules.check_all_applied();
  check_markers(mesh.markers);
  for (Vec3& vertex : mesh.geometry.vertices) {
    vertex = frame.to_level(vertex);
  }
  for (Part& part : mesh.geometry.parts) {
    part.name = part.name.empty() ? path.stem().string() : part.name;
  }
  return mesh;
}

}  // namespace ghould
