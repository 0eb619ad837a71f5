#include "server/level/marker.h"

#include <algorithm>
#include <array>
#include <iterator>

#include "protocol/error.h"
#include "protocol/nav/detour_tiles.h"
#include "server/level/blame.h"
#include "server/support/spelling.h"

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

struct KindKey {
  std::string_view key;
  MarkerKind kind;
  // For a number.
  double low = 0;
  double high = 0;
};

constexpr KindKey kWidthKey{"width", MarkerKind::door, 0.1, kLargestDoor};
constexpr KindKey kHeightKey{"height", MarkerKind::door, 0.1, kLargestDoor};
constexpr KindKey kSpeedKey{"speed", MarkerKind::link, 0.1, kFastestPassage};
constexpr KindKey kSweepKey{"sweep", MarkerKind::camera, 0, 360};
constexpr KindKey kRadiusKey{"radius", MarkerKind::alarm, 0, 1000};
constexpr std::array kKindKeys{kWidthKey,
                               kHeightKey,
                               KindKey{"open", MarkerKind::door},
                               KindKey{"to", MarkerKind::link},
                               KindKey{"one_way", MarkerKind::link},
                               kSpeedKey,
                               kSweepKey,
                               kRadiusKey};

bool is_in_range(std::optional<Vec3> point) {
  return glm::all(glm::lessThanEqual(glm::abs(point.value_or(Vec3(0))), Vec3(kMaxCoordinate)));
}

void check_number(const KindKey& key, std::optional<float> value) {
  if (value && !(*value >= static_cast<float>(key.low) && *value <= key.high)) {
    throw Error("'{}' must be a number from {:g} to {:g}", key.key, key.low, key.high);
  }
}

void check_kind_keys(const Marker& marker) {
  check_number(kWidthKey, marker.width);
  check_number(kHeightKey, marker.height);
  check_number(kSpeedKey, marker.speed);
  check_number(kSweepKey, marker.sweep);
  check_number(kRadiusKey, marker.radius);
  if (marker.shapes_nav_mesh() && (!marker.at || marker.count != 1)) {
    throw Error("a {} needs 'at', and cannot have a 'count' above 1", name_of(marker.kind));
  }
  if (marker.kind == MarkerKind::link) {
    if (!marker.to) {
      throw Error(
          "a link needs 'to', the point where it ends. In a mesh, it is a child node of that name");
    }
    link_style(marker);
  }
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
  if (!is_in_range(marker.at) || !is_in_range(marker.to) ||
      !(std::abs(marker.facing) <= kMostDegrees) || marker.count == 0) {
    throw Error("the marker's 'at', 'to', 'facing' or 'count' is out of range");
  }
  check_kind_keys(marker);
}

MarkerKind read_kind(const TomlTable& section) {
  std::vector<std::string_view> keys{"kind", "type", "name", "at", "facing", "count", "route"};
  std::ranges::transform(kKindKeys, std::back_inserter(keys), &KindKey::key);
  section.allow_only(keys);
  const auto kind = static_cast<MarkerKind>(*section.require("kind").choice("kind", kind_names()));
  for (const KindKey& own : kKindKeys) {
    if (own.kind != kind && section.has(own.key)) {
      section.fail(own.key, fmt::format("'{}' is only for markers of kind '{}', and this is a '{}'",
                                        own.key, name_of(own.kind), name_of(kind)));
    }
  }
  return kind;
}

Marker read_marker(const TomlTable& section) {
  const auto number = [&](const KindKey& key) {
    return std::optional<float>(section.number(key.key, key.low, key.high));
  };
  return {
      .kind = read_kind(section),
      .type = section.text("type").value_or(""),
      .name = section.text("name").value_or(""),
      .at = section.point("at"),
      .facing =
          static_cast<float>(section.number("facing", -kMostDegrees, kMostDegrees).value_or(0)),
      .count = static_cast<std::uint32_t>(section.integer("count", 1, kMaxMarkerCount).value_or(1)),
      .route = section.text("route").value_or(""),
      .origin = section.where(),
      .width = number(kWidthKey),
      .height = number(kHeightKey).value_or(kDefaultDoorHeight),
      .open = section.flag("open").value_or(false),
      .to = section.point("to"),
      .one_way = section.flag("one_way"),
      .speed = number(kSpeedKey),
      .sweep = number(kSweepKey).value_or(0),
      .radius = number(kRadiusKey).value_or(0),
  };
}

}  // namespace

const std::string& name_of(MarkerKind kind) {
  return kind_names()[static_cast<std::size_t>(kind)];
}

std::optional<MarkerKind> marker_kind_named(std::string_view name) {
  const auto found = std::ranges::find(kind_names(), name);
  if (found == kind_names().end()) {
    return std::nullopt;
  }
  return static_cast<MarkerKind>(found - kind_names().begin());
}

std::vector<std::string_view> own_keys(MarkerKind kind) {
  std::vector<std::string_view> keys;
  for (const KindKey& own : kKindKeys) {
    if (own.kind == kind) {
      keys.push_back(own.key);
    }
  }
  return keys;
}

LinkStyle link_style(const Marker& marker) {
  constexpr std::array kStyles{LinkStyle{"", false, 3}, LinkStyle{"drop", true, 8},
                               LinkStyle{"ladder", false, 1.5F}, LinkStyle{"vent", false, 1.5F}};
  std::vector<std::string> types;
  for (const auto& [type, one_way, speed] : kStyles) {
    if (type == marker.type) {
      return {type, marker.one_way.value_or(one_way), marker.speed.value_or(speed)};
    }
    if (!type.empty()) {
      types.emplace_back(type);
    }
  }
  throw Error("unknown link type '{}'; {}", marker.type, suggest(marker.type, types));
}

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
