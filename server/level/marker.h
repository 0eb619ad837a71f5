#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/geometry.h"
#include "server/support/toml_table.h"

namespace ghould {

// Of all the markers of a level together, each taken `count` times.
constexpr std::uint32_t kMaxMarkerCount = 200'000;
constexpr float kDefaultDoorHeight = 2.2F;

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

// As level files spell it.
const std::string& name_of(MarkerKind kind);
std::optional<MarkerKind> marker_kind_named(std::string_view name);
// The keys that markers of only this kind have.
std::vector<std::string_view> own_keys(MarkerKind kind);

// In the origin of a marker that is a node of a mesh, between the file and the node's number.
constexpr std::string_view kNodeInOrigin = "node ";

// Something that a designer placed in a level.
struct Marker {
  MarkerKind kind = MarkerKind::player_spawn;
  std::string type;
  std::string name;
  std::optional<Vec3> at;  // left out: anywhere on the largest connected floor
  float facing = 0;        // degrees
  std::uint32_t count = 1;
  std::string route;
  std::string origin;  // for messages: "a.toml:7", or "a.glb: node 7 \"exit\""

  // A door's.
  std::optional<float> width;  // left out: that of the opening
  float height = kDefaultDoorHeight;
  bool open = false;
  // A link's.
  std::optional<Vec3> to;
  std::optional<bool> one_way;  // left out, this and `speed` follow from the type
  std::optional<float> speed;
  // A camera's: the whole angle through which it turns, in degrees.
  float sweep = 0;
  // An alarm's: a player this near sets it off. With 0, only using it does.
  float radius = 0;

  bool shapes_nav_mesh() const { return kind == MarkerKind::door || kind == MarkerKind::link; }

  bool operator==(const Marker&) const = default;
};

// What a link's `type` stands for.
struct LinkStyle {
  std::string_view type;
  bool one_way = false;
  float speed = 0;
};

// The style of the marker's type, with the marker's own keys over it. Throws Error.
LinkStyle link_style(const Marker& marker);

// Throws Error, naming its origin, for the first marker that is incomplete or out of range.
void check_markers(std::span<const Marker> markers);

// The [[marker]] sections of a level or scenario file. Throws Error, with the file and line.
std::vector<Marker> read_markers(const TomlTable& file);

}  // namespace ghould
