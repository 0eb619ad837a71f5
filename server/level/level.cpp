#include "server/level/level.h"

#include <algorithm>
#include <utility>

#include "protocol/error.h"
#include "server/level/bake.h"
#include "server/level/bake_file.h"
#include "server/level/blame.h"
#include "server/level/extension.h"
#include "server/level/gltf_reader.h"
#include "server/level/level_hash.h"
#include "server/level/obj_reader.h"
#include "server/support/files.h"

namespace ghould {
namespace {

// Nothing if the name is not that of a mesh.
std::optional<TriangleMesh> read_mesh(const std::filesystem::path& path) {
  const std::string extension = extension_of(path);
  if (extension != ".obj" && extension != ".gltf" && extension != ".glb") {
    return std::nullopt;
  }
  TriangleMesh mesh = extension == ".obj" ? read_obj(path) : read_gltf(path);
  for (Part& part : mesh.parts) {
    part.name = part.name.empty() ? path.stem().string() : part.name;
  }
  return mesh;
}

std::vector<DataText> read_data(const TomlTable& file, const std::filesystem::path& path) {
  std::vector<DataText> data;
  if (const auto folder = file.path("monster_folder")) {
    data = blaming(file.where("monster_folder"), [&] { return read_monster_folder(*folder); });
  }
  if (file.has("rules") || file.has("monsters")) {
    data.push_back({DataText::Kind::overrides, path.string(), read_file(path, kMaxMeshFileBytes)});
  }
  return data;
}

Level load_level_file(const std::filesystem::path& path) {
  constexpr double kLargestScale = 1e4;
  const TomlTable file = TomlTable::read(path);
  file.allow_only({"mesh", "scale", "bake", "marker", "rules", "monsters", "monster_folder"});
  const std::filesystem::path mesh_path = *file.require("mesh").path("mesh");
  const double scale = file.number("scale", 1 / kLargestScale, kLargestScale).value_or(1);
  const auto bake = file.table("bake");
  const BakeSettings settings = bake ? read_bake_settings(*bake) : BakeSettings{};
  std::vector<Marker> markers = read_markers(file);
  std::vector<DataText> data = read_data(file, path);

  auto mesh = blaming(file.where("mesh"), [&] { return read_mesh(mesh_path); });
  if (!mesh) {
    file.fail("mesh", "'mesh' must name an .obj, .gltf or .glb file");
  }
  for (Vec3& vertex : mesh->vertices) {
    vertex = glm::dvec3(vertex) * scale;
  }
  return blaming(fmt::format("{}: {}", file.where("mesh"), mesh_path.string()), [&] {
    return bake_level(path.stem().string(), std::move(*mesh), settings, std::move(markers),
                      std::move(data));
  });
}

Level load_bake_file(const std::filesystem::path& path) {
  const std::string file = read_file(path, kMaxMeshFileBytes);
  return blaming(path.string(), [&] {
    return decode_bake_file({reinterpret_cast<const std::uint8_t*>(file.data()), file.size()});
  });
}

Level load_bare_mesh(const std::filesystem::path& path) {
  auto mesh = read_mesh(path);
  if (!mesh) {
    throw Error("{}: a level must be an .obj, .gltf, .glb, .toml or .ghl file", path.string());
  }
  return blaming(path.string(), [&] { return bake_level(path.stem().string(), std::move(*mesh)); });
}

bool names_level_file(const std::filesystem::path& path) {
  return extension_of(path) == ".toml";
}

}  // namespace

bool names_bake_file(const std::filesystem::path& path) {
  return extension_of(path) == ".ghl";
}

Level bake_level(std::string name, TriangleMesh geometry, const BakeSettings& settings,
                 std::vector<Marker> markers, std::vector<DataText> data) {
  auto nav = std::make_shared<const NavMesh>(bake_nav_mesh(geometry, settings, markers));
  Level level{std::move(name), std::move(geometry), settings,
              std::move(nav),  std::move(markers),  std::move(data)};
  level.hash = hash_level(level);
  return level;
}

void add_markers(Level& level, std::vector<Marker> markers) {
  const bool needs_bake = std::ranges::any_of(markers, &Marker::shapes_nav_mesh);
  markers.insert(markers.begin(), level.markers.begin(), level.markers.end());
  check_markers(markers);
  if (needs_bake) {
    level.nav =
        std::make_shared<const NavMesh>(bake_nav_mesh(level.geometry, level.settings, markers));
  }
  level.markers = std::move(markers);
  level.hash = hash_level(level);
}

Level load_level(const std::filesystem::path& path) {
  Level level = names_level_file(path)  ? load_level_file(path)
                : names_bake_file(path) ? load_bake_file(path)
                                        : load_bare_mesh(path);
  level.source = path;
  return level;
}

std::vector<DataText> read_level_data(const std::filesystem::path& level) {
  return names_level_file(level) ? read_data(TomlTable::read(level), level)
                                 : std::vector<DataText>();
}

}  // namespace ghould
