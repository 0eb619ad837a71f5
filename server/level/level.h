#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "protocol/nav/nav_mesh.h"
#include "server/level/bake_settings.h"
#include "server/level/data_text.h"
#include "server/level/marker.h"
#include "server/level/mesh_frame.h"
#include "server/level/triangle_mesh.h"

namespace ghould {

struct Level {
  std::string name;
  TriangleMesh geometry;
  BakeSettings settings;
  std::shared_ptr<const NavMesh> nav;
  std::vector<Marker> markers;  // only the designer's own
  std::vector<DataText> data;   // monsters first, then overrides
  // Of the geometry, navmesh, markers and data. A level and its bake have the same one.
  std::uint64_t hash = 0;
  std::optional<std::filesystem::path> source;  // the file that load_level opened
};

// Throws Error.
Level bake_level(std::string name, TriangleMesh geometry, const BakeSettings& settings = {},
                 std::vector<Marker> markers = {}, std::vector<DataText> data = {});

// Bakes again only if doors or links are among them. Throws Error, and then changes nothing.
void add_markers(Level& level, std::vector<Marker> markers);

// Whether load_level would take it for a bake.
bool names_bake_file(const std::filesystem::path& path);

// Bakes a mesh that has no level file. Throws Error, naming the file.
Level load_mesh_level(const std::filesystem::path& path, const MeshFrame& frame);

// Opens a mesh, a level file, a bake or a bundled level. Throws Error, naming the file.
Level load_level(const std::filesystem::path& path);

// The same in two steps. Unless the file is a bake, the first leaves `nav` null.
Level read_level(const std::filesystem::path& path);
void bake(Level& level);

// Reads a level file's monster folder and overrides again, and bakes nothing. A mesh has none.
// Not for a bake. Throws Error.
std::vector<DataText> read_level_data(const std::filesystem::path& level);

}  // namespace ghould
