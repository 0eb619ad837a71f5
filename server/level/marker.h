#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "protocol/geometry.h"
#include "server/support/toml_table.h"

namespace ghould {

// Of all the markers of a level together, each taken `count` times.
constexpr std::uint32_t kMaxMarkerCount = 200'000;

// Bake files store these numbers, so a new kind goes at the end.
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

// Throws Error, naming its origin, for the first marker that is incomplete or out of range.
void check_markers(std::span<const Marker> markers);

// The [[marker]] sections of a level or scenario file. Throws Error, with the file and line.
std::vector<Marker> read_markers(const TomlTable& file);

}  // namespace ghould
