// A mesh that was exported in other units, or with another axis up.

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "server/check/checks.h"

namespace ghould {
namespace {

std::string measures_of(const Level& level) {
  const Vec3 size = level.geometry.bounds().size();
  return fmt::format("it is {:.4g} by {:.4g} m and {:.4g} m tall", size.x, size.z, size.y);
}

Problem problem_with_mesh(const Level& level, Severity severity, std::string message) {
  return {severity, level.source ? level.source->string() : level.name, std::move(message)};
}

// Of each upright triangle, from the lowest up.
std::vector<float> wall_heights(const TriangleMesh& mesh) {
  constexpr float kUpright = 0.1F;
  std::vector<float> heights;
  for (const TriangleIndices& triangle : mesh.triangles) {
    const Vec3 normal = area_normal(mesh.corners(triangle));
    if (std::abs(normal.y) < kUpright * glm::length(normal)) {
      Bounds box;
      box.include(mesh.corners(triangle));
      heights.push_back(box.size().y);
    }
  }
  std::ranges::sort(heights);
  return heights;
}

// Quake's editors snap to multiples of 8.
bool is_on_quake_grid(const TriangleMesh& mesh) {
  const auto on_grid = std::ranges::count_if(
      mesh.vertices, [](Vec3 vertex) { return glm::mod(vertex, 8.0F) == Vec3(0); });
  return static_cast<std::size_t>(on_grid) * 3 > mesh.vertices.size();
}

}  // namespace

// A large level is no sign of anything, but one with no wall, step or crate of a person's size is.
bool check_large_units(const Level& level, Problems& problems) {
  constexpr float kTallestStep = 3.5F;
  constexpr float kSuspectWall = 15;
  constexpr float kAbsurdWall = 60;
  constexpr float kWallInMillimetres = 2000;
  const std::vector<float> walls = wall_heights(level.geometry);
  if (walls.empty()) {
    return true;
  }
  const float low = walls[walls.size() / 10];
  const float tall = walls[walls.size() * 3 / 4];
  if (low < kTallestStep || tall < kSuspectWall) {
    return true;
  }
  const char* guess = tall > kWallInMillimetres          ? "0.001, for millimetres"
                      : is_on_quake_grid(level.geometry) ? "0.03125, for Quake units"
                      : tall > kAbsurdWall ? "0.01 for centimetres, or 0.03125 for Quake units"
                                           : "0.1";
  problems.push_back(problem_with_mesh(
      level, tall > kAbsurdWall ? Severity::error : Severity::warning,
      fmt::format("the units look wrong: {}, nine walls in ten are at least {:.4g} m high, and a "
                  "quarter at least {:.4g} m. In a level file, try scale = {}",
                  measures_of(level), low, tall, guess)));
  return tall <= kAbsurdWall;
}

void check_small_units(const Level& level, const Survey* survey, Problems& problems) {
  constexpr double kSmallestFloor = 12;
  constexpr float kRoomyWidth = 15;
  constexpr std::array kScales{2, 3, 5, 10, 100, 1000};
  const Vec3 size = level.geometry.bounds().size();
  const float width = std::max(size.x, size.z);
  const double floor = survey == nullptr ? 0 : survey->nav().area(survey->nav().largest_island());
  const auto* scale = std::ranges::find_if(
      kScales, [&](int times) { return width * static_cast<float>(times) >= kRoomyWidth; });
  if (floor < kSmallestFloor && width < kRoomyWidth && scale != kScales.end()) {
    problems.push_back(
        problem_with_mesh(level, Severity::warning,
                          fmt::format("the units look wrong: {}, and its largest floor is {:.1f} "
                                      "m2. In a level file, try scale = {}",
                                      measures_of(level), floor, *scale)));
  }
}

// On its side, a level is thin along Z, and much of its surface faces that way.
bool check_up_axis(const Level& level, Problems& problems) {
  constexpr float kClearly = 1.5F;
  constexpr float kBeyondDoubt = 3;
  constexpr float kMuch = 0.7F;
  Vec3 facing{};
  for (const TriangleIndices& triangle : level.geometry.triangles) {
    facing += glm::abs(area_normal(level.geometry.corners(triangle)));
  }
  const Vec3 size = level.geometry.bounds().size();
  if (std::min(size.x, size.y) <= kClearly * size.z || facing.z <= kMuch * facing.y) {
    return true;
  }
  // Markers settle it: on a level that is on its side, they are off the floor.
  const bool is_certain = level.markers.empty() && std::min(size.x, size.y) > kBeyondDoubt * size.z;
  const Severity severity = is_certain ? Severity::error : Severity::warning;
  problems.push_back(problem_with_mesh(
      level, severity,
      fmt::format("the level looks Z-up: {}, and {:.0f}% of its surface faces along Z. Export it "
                  "with Y up, or set up = \"z\" in a level file",
                  measures_of(level), 100 * facing.z / (facing.x + facing.y + facing.z))));
  return severity != Severity::error;
}

}  // namespace ghould
