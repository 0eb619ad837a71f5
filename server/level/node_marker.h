#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "server/level/marker.h"

namespace ghould {

// An editor's custom properties, with numbers and flags as text.
using Properties = std::map<std::string, std::string, std::less<>>;

struct NodeMarker {
  Marker marker;
  std::optional<float> facing;  // overrides the way that the node is turned
};

// The marker that a node's name and properties describe, if any, with the keys that they give.
// `is_lone_empty` is for a node with no mesh, camera or children. Throws Error.
std::optional<NodeMarker> marker_of_node(std::string_view name, const Properties& properties,
                                         bool is_lone_empty);

}  // namespace ghould
