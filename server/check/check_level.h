#pragma once

#include <filesystem>
#include <memory>
#include <set>

#include "server/check/problem.h"
#include "server/content/data_files.h"
#include "server/sim/stage.h"

namespace ghould {

struct Findings {
  Problems problems;  // errors first, in an order that depends only on the level
  // Without the markers that cannot be played. Null if the level does not load or bake.
  std::shared_ptr<const Stage> stage;
  std::optional<std::size_t> marker_count;  // the designer's own, if the level loads
  std::set<IslandId> in_play;               // the players' islands that anyone starts on
};

// Whatever is wrong with the file becomes a problem, and is not thrown.
Findings check_level(const std::filesystem::path& path, const DataFiles& data);

}  // namespace ghould
