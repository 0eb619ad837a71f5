#pragma once

#include "server/support/toml_table.h"

namespace ghould {

// Metres and degrees.
struct BakeSettings {
  float cell_size = 0.1F;
  float cell_height = 0.05F;
  float agent_radius = 0.3F;
  float agent_height = 1.8F;
  float agent_climb = 0.5F;
  float agent_slope = 46;

  // The agent's measures in whole cells, each rounded to the safe side.
  int radius_cells() const;
  int height_cells() const;
  int climb_cells() const;

  bool operator==(const BakeSettings&) const = default;
};

// Throws Error if a value is out of range, or the values do not suit each other.
void check_bake_settings(const BakeSettings& settings);

// The [bake] section of a level file. Throws Error, with the file and line.
BakeSettings read_bake_settings(const TomlTable& section);

}  // namespace ghould
