// Markers that are inside the mesh.

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "server/check/checks.h"
#include "server/check/closed_part.h"
#include "server/level/triangle_index.h"

namespace ghould {
namespace {

// The closed parts of a mesh whose faces look outwards.
class Solids {
 public:
  Solids(const TriangleMesh& mesh, const TriangleIndex& index)
      : mesh_(mesh), index_(index), top_(mesh.bounds().high.y) {
    for (std::size_t part = 0; part < mesh.parts.size(); ++part) {
      if (const auto shape = closed_part(mesh, part); shape && !shape->looks_inwards) {
        shapes_.emplace(&mesh.parts[part], *shape);
      }
    }
  }

  // One that the way up first meets from inside. Null if there is none.
  const std::pair<const Part* const, ClosedPart>* holding(Vec3 point) const {
    constexpr int kUpAxis = 1;
    std::set<const Part*> met;
    for (const auto& face : index_.crossings(point, kUpAxis, std::abs(top_ - point.y) + 1)) {
      const auto solid = shapes_.find(&part_holding(mesh_.parts, face.triangle));
      if (solid != shapes_.end() && met.insert(solid->first).second && face.from_behind &&
          solid->second.surrounds(point)) {
        return &*solid;
      }
    }
    return nullptr;
  }

 private:
  const TriangleMesh& mesh_;
  const TriangleIndex& index_;
  float top_;
  std::map<const Part*, ClosedPart> shapes_;
};

Problem inside_part(const Marker& marker, const std::string& name, Vec3 size) {
  constexpr Vec3 kRoomSized{3, 2, 3};
  const bool may_be_room = glm::all(glm::greaterThanEqual(size, kRoomSized));
  return problem_with(
      marker, may_be_room ? Severity::error : Severity::warning,
      fmt::format("at {} it is inside part '{}', which is solid. {}", spelled(*marker.at), name,
                  may_be_room ? "If that is meant as a room, its faces are inverted: flip its "
                                "normals, so that they look inwards. If not, move the marker out"
                              : "Move it out"));
}

}  // namespace

void check_markers_in_solids(const Level& level, Problems& problems) {
  if (level.markers.empty()) {
    return;
  }
  const TriangleMesh mesh = level.geometry.only(&Part::blocks_walking);
  const TriangleIndex index(mesh);
  const Solids solids(mesh, index);
  for (const Marker& marker : level.markers) {
    if (!marker.at || !stands_on_floor(marker.kind)) {
      continue;
    }
    const Vec3 waist = raised(*marker.at, level.settings.agent_height / 2);
    if (const auto* solid = solids.holding(waist)) {
      problems.push_back(inside_part(marker, solid->first->name, solid->second.box.size()));
    } else if (index.inside_solid(waist)) {
      problems.push_back(problem_with(
          marker, Severity::warning,
          fmt::format("at {} it is inside a solid. Move it out", spelled(*marker.at))));
    }
  }
}

}  // namespace ghould
