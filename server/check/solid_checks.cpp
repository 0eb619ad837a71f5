// Markers that are inside the mesh.

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "server/check/checks.h"
#include "server/check/closed_part.h"
#include "server/level/triangle_index.h"

namespace ghould {
namespace {

// The closed parts of a mesh whose faces look outwards.
class Solids {
 public:
  struct Solid {
    std::size_t part = 0;
    ClosedPart shape;
  };

  explicit Solids(const TriangleMesh& mesh) : mesh_(mesh) {
    for (std::size_t part = 0; part < mesh.parts.size(); ++part) {
      if (const auto shape = closed_part(mesh, part); shape && !shape->looks_inwards) {
        solids_.push_back({part, *shape});
      }
    }
  }

  // Null if there is none.
  const Solid* holding(Vec3 point) {
    const auto found = std::ranges::find_if(solids_, [&](const Solid& solid) {
      return solid.shape.surrounds(point) && leads_out_upwards(solid, point);
    });
    return found == solids_.end() ? nullptr : &*found;
  }

 private:
  struct IndexedPart {
    IndexedPart(const TriangleMesh& whole, std::size_t part)
        : mesh(whole.only([&](const Part& other) { return &other == &whole.parts[part]; })) {}

    TriangleMesh mesh;
    TriangleIndex index{mesh};
  };

  bool leads_out_upwards(const Solid& solid, Vec3 point) {
    constexpr int kUpAxis = 1;
    const TriangleIndex& index =
        indexed_.try_emplace(solid.part, mesh_, solid.part).first->second.index;
    const auto faces = index.crossings(point, kUpAxis, solid.shape.box.size().y);
    return !faces.empty() && faces.front().from_behind;
  }

  const TriangleMesh& mesh_;
  std::vector<Solid> solids_;
  std::map<std::size_t, IndexedPart> indexed_;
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
  Solids solids(mesh);
  for (const Marker& marker : level.markers) {
    if (!marker.at || !stands_on_floor(marker.kind)) {
      continue;
    }
    const Vec3 waist = raised(*marker.at, level.settings.agent_height / 2);
    if (const Solids::Solid* solid = solids.holding(waist)) {
      problems.push_back(
          inside_part(marker, mesh.parts[solid->part].name, solid->shape.box.size()));
    } else if (index.inside_solid(waist)) {
      problems.push_back(problem_with(
          marker, Severity::warning,
          fmt::format("at {} it is inside a solid. Move it out", spelled(*marker.at))));
    }
  }
}

}  // namespace ghould
