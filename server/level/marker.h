#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "protocol/geometry.h"
#include "server/support/toml_table.h"

namespace ghould {

enum class MarkerKind : std::uint8_t {
  player_spawn,
  monster,
  patrol,
  door,
  camera,
  alarm,
  exit,
  reinforcement,
  link,
  pickup,
};

// Something that a designer placed in a level.
struct Marker {
  MarkerKind kind = MarkerKind::player_spawn;
  std::string type;
  std::string name;
  std::optional<Vec3> at;  // left out: anywhere on the largest connected floor
  float facing = 0;        // degrees
  std::uint32_t count = 1;
  std::string route;
  std::string origin;  // "file:line", for messages
};

// The [[marker]] sections of a level or scenario file.
std::vector<Marker> read_markers(const TomlTable& file);

}  // namespace ghould
