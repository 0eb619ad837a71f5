#include "server/level/level.h"

#include <algorithm>
#include <cctype>
#include <utility>

#include "protocol/error.h"
#include "server/level/bake.h"
#include "server/level/bake_file.h"
#include "server/level/blame.h"
#include "server/level/gltf_reader.h"
#include "server/level/level_hash.h"
#include "server/level/obj_reader.h"
#include "server/support/files.h"

namespace ghould {
namespace {

std::string extension_of(const std::filesystem::path& path) {
  std::string extension = path.extension().string();
  std::ranges::transform(extension, extension.begin(),
                         [](unsigned char letter) { return std::tolower(letter); });
  return extension;
}

// Nothing if the name is not that of a mesh.
std::optional<TriangleMesh> read_mesh(const std::filesystem::path& path) {
  const std::string extension = extension_of(path);
  if (extension == ".obj") {
    return read_obj(path);
  }
  if (extension == ".gltf" || extension == ".glb") {
    return read_gltf(path);
  }
  return std::nullopt;
}

Level load_level_file(const std::filesystem::path& path) {
  constexpr double kLargestScale = 1e4;
  const TomlTable file = TomlTable::read(path);
  file.allow_only({"mesh", "scale", "bake", "marker"});
  const std::filesystem::path mesh_path = *file.require("mesh").path("mesh");
  const double scale = file.number("scale", 1 / kLargestScale, kLargestScale).value_or(1);
  const auto bake = file.table("bake");
  const BakeSettings settings = bake ? read_bake_settings(*bake) : BakeSettings{};
  std::vector<Marker> markers = read_markers(file);

  auto mesh = blaming(file.where("mesh"), [&] { return read_mesh(mesh_path); });
  if (!mesh) {
    file.fail("mesh", "'mesh' must name an .obj, .gltf or .glb file");
  }
  for (Vec3& vertex : mesh->vertices) {
    vertex = glm::dvec3(vertex) * scale;
  }
  return blaming(fmt::format("{}: {}", file.where("mesh"), mesh_path.string()), [&] {
    return bake_level(path.stem().string(), std::move(*mesh), settings, std::move(markers));
  });
}

Level load_bake_file(const std::filesystem::path& path) {
  const std::string file = read_file(path, kMaxMeshFileBytes);
  return blaming(path.string(), [&] {
    return decode_bake_file({reinterpret_cast<const std::uint8_t*>(file.data()), file.size()});
  });
}

}  // namespace

bool names_bake_file(const std::filesystem::path& path) {
  return extension_of(path) == ".ghl";
}

Level bake_level(std::string name, TriangleMesh geometry, const BakeSettings& settings,
                 std::vector<Marker> markers) {
  auto nav = std::make_shared<const NavMesh>(bake_nav_mesh(geometry, settings));
  Level level{std::move(name), std::move(geometry), settings, std::move(nav), std::move(markers)};
  level.hash = hash_level(level);
  return level;
}

Level load_level(const std::filesystem::path& path) {
  if (extension_of(path) == ".toml") {
    return load_level_file(path);
  }
  if (names_bake_file(path)) {
    return load_bake_file(path);
  }
  auto mesh = read_mesh(path);
  if (!mesh) {
    throw Error("{}: a level must be an .obj, .gltf, .glb, .toml or .ghl file", path.string());
  }
  return blaming(path.string(), [&] { return bake_level(path.stem().string(), std::move(*mesh)); });
}

}  // namespace ghould
