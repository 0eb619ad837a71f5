#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/level/marker.h"

namespace ghould {

// An error breaks the level. A warning is something that a designer may have meant.
enum class Severity : std::uint8_t { error, warning };

const char* name_of(Severity severity);

struct Problem {
  Severity severity = Severity::error;
  std::string where;  // the marker, the part of the mesh or the file
  std::string message;
  std::optional<Vec3> at;
};

using Problems = std::vector<Problem>;

Problem problem_with(const Marker& marker, Severity severity, std::string message);

// Pieces of messages: "ghoul 'lurker' (manor.toml:12)" and "[4, 0, 12.5]".
std::string title_of(const Marker& marker);
std::string spelled(Vec3 point);

}  // namespace ghould
