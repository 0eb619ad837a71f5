#include "server/level/level.h"

#include <algorithm>
#include <utility>

#include "protocol/error.h"
#include "server/level/bake_file.h"
#include "server/level/blame.h"
#include "server/level/extension.h"
#include "server/level/installation.h"
#include "server/level/level_hash.h"
#include "server/level/long_bake.h"
#include "server/level/mesh_import.h"
#include "server/support/files.h"

namespace ghould {
namespace {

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

MeshFrame read_frame(const TomlTable& file) {
  const std::vector<std::string> axes{"y", "z", "Y", "Z"};
  return {file.number("scale", MeshFrame::kSmallestScale, MeshFrame::kLargestScale).value_or(1),
          file.choice("up", axes).value_or(0) % 2 == 1};
}

Level unbaked_level(std::string name, TriangleMesh geometry, const BakeSettings& settings,
                    std::vector<Marker> markers, std::vector<DataText> data) {
  check_mesh(geometry);
  check_markers(markers);
  return {std::move(name), std::move(geometry), settings,
          nullptr,         std::move(markers),  std::move(data)};
}

// bake_level or unbaked_level.
using LevelMaker = decltype(&bake_level);

Level load_level_file(const std::filesystem::path& path, LevelMaker make) {
  const TomlTable file = TomlTable::read(path);
  file.allow_only(
      {"mesh", "scale", "up", "blocks", "bake", "marker", "rules", "monsters", "monster_folder"});
  const std::filesystem::path mesh_path = *file.require("mesh").path("mesh");
  const MeshFrame frame = read_frame(file);
  const auto blocks = file.table("blocks");
  BlockRules rules = blocks ? BlockRules(*blocks) : BlockRules();
  const auto bake = file.table("bake");
  const BakeSettings settings = bake ? read_bake_settings(*bake) : BakeSettings{};
  const std::vector<Marker> markers = read_markers(file);
  std::vector<DataText> data = read_data(file, path);

  if (!names_mesh_file(mesh_path)) {
    file.fail("mesh", "'mesh' must name an .obj, .gltf or .glb file");
  }
  auto mesh = blaming(file.where("mesh"), [&] { return import_mesh(mesh_path, frame, rules); });
  mesh.markers.insert(mesh.markers.end(), markers.begin(), markers.end());
  return blaming(fmt::format("{}: {}", file.where("mesh"), mesh_path.string()), [&] {
    return make(path.stem().string(), std::move(mesh.geometry), settings, std::move(mesh.markers),
                std::move(data));
  });
}

Level load_bake_file(const std::filesystem::path& path) {
  const std::string file = read_file(path, kMaxMeshFileBytes);
  return blaming(path.string(), [&] {
    return decode_bake_file({reinterpret_cast<const std::uint8_t*>(file.data()), file.size()});
  });
}

bool names_level_file(const std::filesystem::path& path) {
  return extension_of(path) == ".toml";
}

Level load_bare_mesh(const std::filesystem::path& path, const MeshFrame& frame, LevelMaker make) {
  if (!names_mesh_file(path)) {
    throw Error("{}: a level must be an .obj, .gltf, .glb, .toml or .ghl file", path.string());
  }
  ImportedMesh mesh = import_mesh(path, frame);
  return blaming(path.string(), [&] {
    return make(path.stem().string(), std::move(mesh.geometry), {}, std::move(mesh.markers), {});
  });
}

Level open_level(const std::filesystem::path& name, LevelMaker make) {
  const std::filesystem::path path = find_level(name);
  Level level = names_level_file(path)  ? load_level_file(path, make)
                : names_bake_file(path) ? load_bake_file(path)
                                        : load_bare_mesh(path, {}, make);
  level.source = path;
  return level;
}

}  // namespace

bool names_bake_file(const std::filesystem::path& path) {
  return extension_of(path) == ".ghl";
}

Level bake_level(std::string name, TriangleMesh geometry, const BakeSettings& settings,
                 std::vector<Marker> markers, std::vector<DataText> data) {
  Level level = unbaked_level(std::move(name), std::move(geometry), settings, std::move(markers),
                              std::move(data));
  bake(level);
  return level;
}

void bake(Level& level) {
  level.nav = std::make_shared<const NavMesh>(
      bake_with_aids(level.name, level.geometry, level.settings, level.markers));
  level.hash = hash_level(level);
}

void add_markers(Level& level, std::vector<Marker> markers) {
  const bool needs_bake = std::ranges::any_of(markers, &Marker::shapes_nav_mesh);
  markers.insert(markers.begin(), level.markers.begin(), level.markers.end());
  check_markers(markers);
  if (needs_bake) {
    level.nav = std::make_shared<const NavMesh>(
        bake_with_aids(level.name, level.geometry, level.settings, markers));
  }
  level.markers = std::move(markers);
  level.hash = hash_level(level);
}

Level load_mesh_level(const std::filesystem::path& path, const MeshFrame& frame) {
  return load_bare_mesh(path, frame, bake_level);
}

Level load_level(const std::filesystem::path& path) {
  return open_level(path, bake_level);
}

Level read_level(const std::filesystem::path& path) {
  return open_level(path, unbaked_level);
}

std::vector<DataText> read_level_data(const std::filesystem::path& level) {
  return names_level_file(level) ? read_data(TomlTable::read(level), level)
                                 : std::vector<DataText>();
}

}  // namespace ghould
