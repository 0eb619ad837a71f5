#pragma once

#include <memory>
#include <string_view>

#include "server/content/data_files.h"
#include "server/sim/stage.h"
#include "tests/support/temp_dir.h"

// A small level with a door, a ladder and a marker of each kind that the rules use.
namespace ghould::fuzz {

// The markers, as a level file has them.
extern const std::string_view kSampleMarkers;

// Holds the mesh, as hall.obj. Parsers that need a file write it here.
const TempDir& scratch_folder();
const DataFiles& sample_data();
const std::shared_ptr<const Stage>& sample_stage();

// Throws Error unless `level` can be played with `data`, and then plays it for a moment.
void play_briefly(Level level, const DataFiles& data = sample_data());

}  // namespace ghould::fuzz
