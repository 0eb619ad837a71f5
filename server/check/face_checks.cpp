// Faces that are wound the wrong way.

#include <algorithm>

#include <fmt/core.h>

#include "server/check/checks.h"
#include "server/check/closed_part.h"
#include "server/level/triangle_index.h"

namespace ghould {
namespace {

constexpr const char* kFlipAdvice =
    "Flip its normals, so that a floor's corners run counter-clockwise from above";

constexpr int kUp = 1;
constexpr float kSkin = 0.01F;
constexpr float kFar = 500;

bool has_room_under(Vec3 point, const TriangleIndex& index, const BakeSettings& settings) {
  const auto below = index.crossings(raised(point, -kSkin), kUp, -kFar);
  const auto ground = std::ranges::find(below, false, &TriangleIndex::Crossing::from_behind);
  return ground != below.end() && ground->distance >= settings.agent_height / 2;
}

// The underside of a solid has its top over it, and a ceiling has a room under it. A face that
// looks down and has neither is a floor.
bool is_upturned_floor(Vec3 point, const TriangleIndex& index, const BakeSettings& settings) {
  // Counted, since solids touch and overlap.
  int solids_entered = 0;
  for (const auto& face : index.crossings(raised(point, -kSkin), kUp, kFar)) {
    if (face.from_behind || face.distance > 2 * kSkin) {
      solids_entered += face.from_behind ? -1 : 1;
      if (solids_entered < 0 || face.distance < settings.agent_height) {
        return false;
      }
    }
  }
  return !has_room_under(point, index, settings);
}

struct Upturned {
  float area = 0;
  Vec3 at{};
};

// Estimated from a bounded number of the part's triangles.
Upturned upturned_floor(const TriangleMesh& mesh, std::size_t part, const TriangleIndex& index,
                        const BakeSettings& settings) {
  // Detailed meshes have a few faces with nothing behind them.
  constexpr float kStrayShare = 0.05F;
  constexpr float kMostSamples = 200;
  constexpr float kSmallestSample = 0.25F;  // square metres
  const float least_upness = direction_from_degrees(settings.agent_slope).y;
  const auto downward_area = [&](const TriangleIndices& triangle) {
    const Vec3 normal = area_normal(mesh.corners(triangle));
    return -normal.y >= least_upness * glm::length(normal) ? -normal.y / 2 : 0;
  };
  float total = 0;
  for (const TriangleIndices& triangle : mesh.triangles_of(part)) {
    total += downward_area(triangle);
  }
  std::vector<Upturned> samples;
  float lowest_ceiling = INFINITY;
  float unsampled = 0;
  for (const TriangleIndices& triangle : mesh.triangles_of(part)) {
    unsampled += downward_area(triangle);
    if (unsampled < std::max(kSmallestSample, total / kMostSamples)) {
      continue;
    }
    const auto [first, second, third] = mesh.corners(triangle);
    const Vec3 middle = (first + second + third) / 3.0F;
    if (is_upturned_floor(middle, index, settings)) {
      samples.push_back({unsampled, middle});
    }
    for (const Vec3 towards : {middle, first, second, third}) {
      if (const Vec3 point = (middle + towards) / 2.0F; has_room_under(point, index, settings)) {
        lowest_ceiling = std::min(lowest_ceiling, point.y);
      }
    }
    unsampled = 0;
  }
  // A ceiling may overhang its room. What lies well under it can still be the part's own floor.
  Upturned found;
  for (const auto& [area, at] : samples) {
    if (at.y < lowest_ceiling - settings.agent_height / 2) {
      found = {found.area + area, at};
    }
  }
  return found.area < total * kStrayShare ? Upturned{} : found;
}

// As a room or a sky box does, whose faces are meant to look inwards.
bool holds_play(const ClosedPart& shape, const Survey& survey) {
  return std::ranges::any_of(survey.nav().polygons(), [&](const Polygon& polygon) {
    return survey.islands_in_play().contains(polygon.island) &&
           shape.surrounds(raised(polygon.middle(), 1));
  });
}

}  // namespace

void check_faces(const Level& level, const Survey* survey, Problems& problems) {
  constexpr float kSmallestHole = 2;  // square metres
  constexpr double kShareThatBreaks = 0.1;
  const TriangleMesh mesh = level.geometry.only(&Part::blocks_walking);
  if (mesh.triangles.empty()) {
    return;
  }
  const TriangleIndex index(mesh);
  const double floor = survey == nullptr ? 0 : survey->nav().area(survey->main_island());
  for (std::size_t part = 0; part < mesh.parts.size(); ++part) {
    const std::string where = fmt::format("part '{}'", mesh.parts[part].name);
    if (const auto [area, at] = upturned_floor(mesh, part, index, level.settings);
        area >= kSmallestHole) {
      problems.push_back({area >= kShareThatBreaks * floor ? Severity::error : Severity::warning,
                          where,
                          fmt::format("its faces are inverted: about {:.0f} m2 of floor faces "
                                      "down, as at {}, so the bake takes it for a ceiling. {}",
                                      area, spelled(at), kFlipAdvice),
                          at});
    } else if (const auto shape = closed_part(mesh, part);
               shape && shape->looks_inwards && survey != nullptr && !holds_play(*shape, *survey)) {
      const Vec3 middle = (shape->box.low + shape->box.high) / 2.0F;
      problems.push_back(
          {Severity::warning, where,
           fmt::format("its faces are inverted: the solid round {} is inside out. {}",
                       spelled(middle), kFlipAdvice),
           middle});
    }
  }
}

}  // namespace ghould
