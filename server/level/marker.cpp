#include "server/level/marker.h"

#include <algorithm>
#include <array>

#include "protocol/error.h"
#include "protocol/nav/detour_tiles.h"
#include "server/level/blame.h"

namespace ghould {
namespace {

constexpr float kMostDegrees = 3600;
constexpr std::size_t kLongestName = 200;

// In the order of MarkerKind.
const std::vector<std::string>& kind_names() {
  static const std::vector<std::string> names{"player_spawn", "monster", "patrol", "door",
                                              "camera",       "alarm",   "exit",   "reinforcement",
                                              "link",         "pickup"};
  return names;
}

void check_marker(const Marker& marker) {
  if (static_cast<std::size_t>(marker.kind) >= kind_names().size()) {
    throw Error("the marker is of an unknown kind");
  }
  if (marker.kind == MarkerKind::monster && marker.type.empty()) {
    throw Error("a monster marker needs a 'type', such as type = \"ghoul\"");
  }
  if (std::max({marker.type.size(), marker.name.size(), marker.route.size()}) > kLongestName) {
    throw Error("a marker's 'type', 'name' and 'route' may each have at most {} bytes",
                kLongestName);
  }
  const Vec3 distance = glm::abs(marker.at.value_or(Vec3(0)));
  if (!glm::all(glm::lessThanEqual(distance, Vec3(kMaxCoordinate))) ||
      !(std::abs(marker.facing) <= kMostDegrees) || marker.count == 0) {
    throw Error("the marker's 'at', 'facing' or 'count' is out of range");
  }
}

Marker read_marker(const TomlTable& section) {
  section.allow_only({"kind", "type", "name", "at", "facing", "count", "route"});
  return {
      .kind = static_cast<MarkerKind>(*section.require("kind").choice("kind", kind_names())),
      .type = section.text("type").value_or(""),
      .name = section.text("name").value_or(""),
      .at = section.point("at"),
      .facing =
          static_cast<float>(section.number("facing", -kMostDegrees, kMostDegrees).value_or(0)),
      .count = static_cast<std::uint32_t>(section.integer("count", 1, kMaxMarkerCount).value_or(1)),
      .route = section.text("route").value_or(""),
      .origin = section.where(),
  };
}

}  // namespace

void check_markers(std::span<const Marker> markers) {
  std::uint64_t total = 0;
  for (const Marker& marker : markers) {
    blaming(marker.origin, [&] { check_marker(marker); });
    total += marker.count;
    if (total > kMaxMarkerCount) {
      throw Error("{}: the markers' counts add up to more than the limit of {}", marker.origin,
                  kMaxMarkerCount);
    }
  }
}

std::vector<Marker> read_markers(const TomlTable& file) {
  std::vector<Marker> markers;
  for (const TomlTable& section : file.tables("marker")) {
    markers.push_back(read_marker(section));
  }
  check_markers(markers);
  return markers;
}

}  // namespace ghould
