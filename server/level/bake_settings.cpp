#include "server/level/bake_settings.h"

#include <algorithm>
#include <array>

#include "protocol/error.h"
#include "server/level/blame.h"

namespace ghould {
namespace {

struct Setting {
  std::string_view key;
  float BakeSettings::*value;
  double low;
  double high;
};

constexpr std::array kSettings{
    Setting{"cell_size", &BakeSettings::cell_size, 0.02, 2},
    Setting{"cell_height", &BakeSettings::cell_height, 0.01, 2},
    Setting{"agent_radius", &BakeSettings::agent_radius, 0, 10},
    Setting{"agent_height", &BakeSettings::agent_height, 0.1, 20},
    Setting{"agent_climb", &BakeSettings::agent_climb, 0, 20},
    Setting{"agent_slope", &BakeSettings::agent_slope, 0, 85},
};

// In floats, a length that is a whole number of cells may divide to just over or under it.
constexpr float kRoundingSlack = 1e-3F;

}  // namespace

int BakeSettings::radius_cells() const {
  return static_cast<int>(std::ceil(agent_radius / cell_size - kRoundingSlack));
}

int BakeSettings::height_cells() const {
  return static_cast<int>(std::ceil(agent_height / cell_height - kRoundingSlack));
}

int BakeSettings::climb_cells() const {
  return static_cast<int>(std::floor(agent_climb / cell_height + kRoundingSlack));
}

void check_bake_settings(const BakeSettings& settings) {
  // Recast keeps headroom, and twice the distance to a wall, in one byte each.
  constexpr int kMostRadiusCells = 100;
  constexpr int kMostHeightCells = 250;
  constexpr int kFewestHeightCells = 3;
  for (const auto& [key, value, low, high] : kSettings) {
    if (!(settings.*value >= static_cast<float>(low) &&
          settings.*value <= static_cast<float>(high))) {
      throw Error("'{}' must be a number from {:g} to {:g}", key, low, high);
    }
  }
  if (settings.radius_cells() > kMostRadiusCells) {
    throw Error("'agent_radius' may be at most {} times 'cell_size'", kMostRadiusCells);
  }
  if (settings.height_cells() < kFewestHeightCells || settings.height_cells() > kMostHeightCells) {
    throw Error("'agent_height' must be from {} to {} times 'cell_height'", kFewestHeightCells,
                kMostHeightCells);
  }
  if (settings.agent_climb >= settings.agent_height) {
    throw Error("'agent_climb' ({:g}) must be less than 'agent_height' ({:g})",
                settings.agent_climb, settings.agent_height);
  }
}

BakeSettings read_bake_settings(const TomlTable& section) {
  std::array<std::string_view, kSettings.size()> keys;
  std::ranges::transform(kSettings, keys.begin(), &Setting::key);
  section.allow_only(keys);

  BakeSettings settings;
  for (const auto& [key, value, low, high] : kSettings) {
    settings.*value = static_cast<float>(section.number(key, low, high).value_or(settings.*value));
  }
  blaming(section.where(), [&] { check_bake_settings(settings); });
  return settings;
}

}  // namespace ghould
