#include "server/check/problem.h"

#include <utility>

#include <fmt/core.h>

namespace ghould {

const char* name_of(Severity severity) {
  return severity == Severity::error ? "error" : "warning";
}

Problem problem_with(const Marker& marker, Severity severity, std::string message) {
  return {severity, title_of(marker), std::move(message), marker.at};
}

std::string title_of(const Marker& marker) {
  const bool has_type = marker.kind == MarkerKind::monster && !marker.type.empty();
  const std::string& noun = has_type ? marker.type : name_of(marker.kind);
  return marker.name.empty() ? fmt::format("{} ({})", noun, marker.origin)
                             : fmt::format("{} '{}' ({})", noun, marker.name, marker.origin);
}

std::string spelled(Vec3 point) {
  // Adding zero takes the sign off -0.
  const Vec3 tenths = glm::round(point * 10.0F) / 10.0F + 0.0F;
  return fmt::format("[{:g}, {:g}, {:g}]", tenths.x, tenths.y, tenths.z);
}

}  // namespace ghould
