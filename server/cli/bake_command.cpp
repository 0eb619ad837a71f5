#include <filesystem>
#include <memory>
#include <optional>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "server/cli/commands.h"
#include "server/cli/monsters_option.h"
#include "server/cli/outputs.h"
#include "server/content/load_stage.h"
#include "server/level/bake_file.h"
#include "server/level/mesh_import.h"
#include "server/support/files.h"

namespace ghould {
namespace {

struct BakeOptions {
  std::string level;
  std::string output;
  std::optional<double> scale;
  std::string up;
  MonstersOption monsters;
};

// Before the bake, which may take minutes.
void check_bake_output(const BakeOptions& options) {
  std::error_code missing;
  if (std::filesystem::equivalent(options.level, options.output, missing)) {
    throw CLI::ValidationError("--output", "it would overwrite the level that it is made from");
  }
  // This also protects the mesh that a level file names.
  if (!names_bake_file(options.output)) {
    throw CLI::ValidationError("--output", "the name of a bake must end in .ghl");
  }
  check_folder_of(options.output);
}

Level level_to_bake(const BakeOptions& options) {
  if (!options.scale && options.up.empty()) {
    return load_level(options.level);
  }
  if (!names_mesh_file(options.level)) {
    throw CLI::ValidationError("--scale and --up are for a mesh; a level file has keys for them");
  }
  return load_mesh_level(options.level, {options.scale.value_or(1), options.up == "z"});
}

void run_bake(const BakeOptions& options) {
  check_bake_output(options);
  const DataFiles data = options.monsters.read();
  Level level = level_to_bake(options);
  const Rules rules = load_rules(level, kDefaultTickRate, data);
  for (const Marker& marker : level.markers) {
    site_of(marker, *level.nav, rules);  // refuses what serve would
  }
  add_body_sizes(level, rules);
  write_file(options.output, encode_bake_file(level));

  const NavMesh& nav = *level.nav;
  fmt::print("{}\n  triangles: {}\n  markers:   {}\n  polygons:  {}\n", options.output,
             level.geometry.triangles.size(), level.markers.size(), nav.polygons().size());
  fmt::print("  floor:     {:.1f} m2, of which {:.1f} m2 is the largest connected part\n",
             nav.walkable_area(), nav.area(nav.largest_island()));
  for (SizeId size = kPlayerSize + 1; size < nav.size_count(); ++size) {
    fmt::print("  size:      radius {:g} and height {:g}, whose largest part is {:.1f} m2\n",
               nav.size(size).radius, nav.size(size).height, nav.area(nav.largest_island(size)));
  }
  fmt::print("  hash:      {:016x}\n", level.hash);
}

}  // namespace

void add_bake_command(CLI::App& app) {
  auto options = std::make_shared<BakeOptions>();
  CLI::App* command =
      app.add_subcommand("bake", "Find a level's walkable floor, and save the level in one file");
  command->add_option("LEVEL", options->level, "A mesh (.obj, .gltf, .glb) or level file (.toml)")
      ->required();
  command->add_option("-o,--output", options->output, "The .ghl file to write")->required();
  command
      ->add_option("--scale", options->scale, "Metres in a unit of the mesh: 0.01 for centimetres")
      ->check(CLI::Range(MeshFrame::kSmallestScale, MeshFrame::kLargestScale));
  command->add_option("--up", options->up, "The mesh's up axis")
      ->transform(CLI::IsMember({"y", "z"}, CLI::ignore_case));
  options->monsters.add_to(*command);
  command->callback([options] { run_bake(*options); });
}

}  // namespace ghould
