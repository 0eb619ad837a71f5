#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "server/content/data_files.h"
#include "server/sim/stage.h"
#include "tests/support/temp_dir.h"

// A small level with a door, a ladder and a marker of each kind that the rules use.
namespace ghould::fuzz {

// The markers, as a level file has them.
constexpr std::string_view kSampleMarkers = R"(marker = [
  { kind = "player_spawn", at = [-2, 0, 0], facing = 90 },
  { kind = "door", at = [0, 0, 0], facing = 90, width = 1.6, height = 2, open = true },
  { kind = "link", type = "ladder", at = [3, 0, 1], to = [3, 2, 3], speed = 2, one_way = false },
  { kind = "monster", type = "ghoul", name = "g", at = [-3, 0, 0], facing = 90, route = "r" },
  { kind = "monster", type = "guard", at = [2, 0, 0], facing = 270, count = 2 },
  { kind = "patrol", at = [2, 0, -2], route = "r" },
  { kind = "camera", at = [-3, 2, -3], sweep = 90 },
  { kind = "alarm", at = [-2, 0, 2], radius = 3 },
  { kind = "exit" },
  { kind = "reinforcement" },
]
)";

// Holds the mesh, as hall.obj.
const TempDir& scratch_folder();
std::filesystem::path replace_scratch_file(const std::string& name, std::string_view content);
const DataFiles& sample_data();
const std::shared_ptr<const Stage>& sample_stage();

// Throws Error unless `level` can be played with `data`, and then plays it for a moment.
void play_briefly(Level level, const DataFiles& data = sample_data());

}  // namespace ghould::fuzz
