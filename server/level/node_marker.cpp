#include "server/level/node_marker.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>

#include "protocol/error.h"
#include "protocol/messages/in_quotes.h"
#include "protocol/messages/plain_text.h"
#include "server/level/node_name.h"
#include "server/level/number_from.h"
#include "server/support/spelling.h"

namespace ghould {
namespace {

// Those of a level file's keys that a node may have.
std::vector<std::string> node_keys(MarkerKind kind) {
  std::vector<std::string> keys{"type", "name", "route", "count", "facing"};
  for (const std::string_view key : own_keys(kind)) {
    if (key != "to") {
      keys.emplace_back(key);
    }
  }
  return keys;
}

bool has_types(MarkerKind kind) {
  return kind == MarkerKind::monster || kind == MarkerKind::reinforcement ||
         kind == MarkerKind::link || kind == MarkerKind::pickup;
}

// From "ghoul, route=cellar".
Properties keys_in_brackets(MarkerKind kind, std::string_view list) {
  const std::vector<std::string> allowed = node_keys(kind);
  Properties keys;
  while (!net::trimmed(list).empty()) {
    const std::string_view item = list.substr(0, list.find(','));
    list.remove_prefix(std::min(item.size() + 1, list.size()));
    const std::size_t equals = item.find('=');
    if (equals == std::string_view::npos && (!keys.empty() || !has_types(kind))) {
      throw Error("{} must be written as key=value", in_quotes(net::trimmed(item)));
    }
    const std::string key(equals == std::string_view::npos ? "type"
                                                           : net::trimmed(item.substr(0, equals)));
    if (std::ranges::find(allowed, key) == allowed.end()) {
      throw Error("a {} has no key {}; {}", name_of(kind), in_quotes(key), suggest(key, allowed));
    }
    keys[key] = net::trimmed(item.substr(equals + 1));
  }
  return keys;
}

std::optional<MarkerKind> kind_loosely_named(std::string_view word) {
  std::string name(net::trimmed(word));
  std::ranges::transform(name, name.begin(),
                         [](unsigned char letter) { return std::tolower(letter); });
  return marker_kind_named(name);
}

// Only an empty may be spelled loosely, since scenery is called "Door" and "Monster (statue)".
std::optional<MarkerKind> kind_in_name(std::string_view stem, bool is_lone_empty) {
  const std::string_view word = stem.substr(0, stem.find('('));
  if (const auto kind = marker_kind_named(word); kind || !is_lone_empty) {
    return kind;
  }
  // Editors leave empties such as "Camera", "Door" and "Monster(Clone)" behind.
  const auto kind = kind_loosely_named(word);
  const bool is_meant = word == stem ? kind == MarkerKind::player_spawn ||
                                           kind == MarkerKind::patrol || kind == MarkerKind::exit
                                     : !stem.ends_with("(Clone)");
  return is_meant ? kind : std::nullopt;
}

// With "kind" among them. Empty if the name is not a marker's.
Properties keys_in_name(std::string_view name, bool is_lone_empty) {
  const std::string_view stem = net::trimmed(NodeName(name).stem);
  const std::size_t bracket = stem.find('(');
  const auto kind = kind_in_name(stem, is_lone_empty);
  if (!kind || (bracket == std::string_view::npos && !is_lone_empty)) {
    return {};
  }
  Properties keys;
  if (bracket != std::string_view::npos) {
    const std::string_view list = stem.substr(bracket + 1, stem.find(')') - bracket - 1);
    // Such as "door(left)", which is how people name ordinary things.
    if (!has_types(*kind) && !net::trimmed(list).empty() &&
        list.find('=') == std::string_view::npos) {
      return {};
    }
    if (!stem.ends_with(')')) {
      throw Error("a marker's name must end with ')'. The editor may have cut it short");
    }
    keys = keys_in_brackets(*kind, list);
  }
  keys["kind"] = name_of(*kind);
  return keys;
}

struct NodeKeys {
  std::string text(std::string_view key) const {
    const auto found = values.find(key);
    return found == values.end() ? "" : std::string(net::trimmed(found->second));
  }

  std::optional<float> number(std::string_view key) const {
    const auto value = number_from<float>(text(key));
    if (!value && !text(key).empty()) {
      throw Error("'{}' must be a number such as 1.5, and is {}", key, in_quotes(text(key)));
    }
    return value;
  }

  std::optional<bool> flag(std::string_view key) const {
    const std::string word = text(key);
    const auto value = number_from<float>(word);
    if (word == "true" || word == "True" || value == 1) {
      return true;
    }
    if (word == "false" || word == "False" || value == 0) {
      return false;
    }
    if (!word.empty()) {
      throw Error("'{}' must be true, false, 1 or 0, and is {}", key, in_quotes(word));
    }
    return std::nullopt;
  }

  std::uint32_t count() const {
    const float value = number("count").value_or(1);
    if (!(value >= 1 && value <= kMaxMarkerCount) || value != std::floor(value)) {
      throw Error("'count' must be a whole number from 1 to {}", kMaxMarkerCount);
    }
    return static_cast<std::uint32_t>(value);
  }

  Properties values;
};

}  // namespace

std::optional<NodeMarker> marker_of_node(std::string_view name, const Properties& properties,
                                         bool is_lone_empty) {
  NodeKeys keys{keys_in_name(name, is_lone_empty)};
  const std::string word = NodeKeys{properties}.text("kind");
  auto kind = is_lone_empty ? kind_loosely_named(word) : marker_kind_named(word);
  kind = kind ? kind : marker_kind_named(keys.text("kind"));
  if (!kind) {
    return std::nullopt;
  }
  // Any other property may be for another tool.
  for (const std::string& key : node_keys(*kind)) {
    if (const auto found = properties.find(key); found != properties.end()) {
      keys.values[key] = found->second;
    }
  }
  Marker marker{
      .kind = *kind,
      .type = keys.text("type"),
      .name = keys.text("name"),
      .count = keys.count(),
      .route = keys.text("route"),
      .width = keys.number("width"),
      .height = keys.number("height").value_or(kDefaultDoorHeight),
      .open = keys.flag("open").value_or(false),
      .one_way = keys.flag("one_way"),
      .speed = keys.number("speed"),
      .sweep = keys.number("sweep").value_or(0),
      .radius = keys.number("radius").value_or(0),
  };
  return NodeMarker{std::move(marker), keys.number("facing")};
}

}  // namespace ghould
