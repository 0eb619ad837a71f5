#include "tests/scenes/detour_judge.h"

#include <algorithm>
#include <array>

#include <DetourNavMeshQuery.h>
#include <glm/gtc/type_ptr.hpp>

namespace ghould {

DetourJudge::DetourJudge(const NavMesh& mesh)
    : mesh_(mesh), query_(std::make_shared<dtNavMeshQuery>()) {
  query_->init(&mesh.detour(), 512);
}

bool DetourJudge::is_on_mesh(Vec3 point) const {
  constexpr Vec3 kReach{0.5F};
  const dtQueryFilter filter;
  std::array<dtPolyRef, 64> near{};
  int count = 0;
  query_->queryPolygons(glm::value_ptr(point), glm::value_ptr(kReach), &filter, near.data(), &count,
                        near.size());
  return std::any_of(near.begin(), near.begin() + count, [&](dtPolyRef polygon) {
    Vec3 nearest{};
    query_->closestPointOnPoly(polygon, glm::value_ptr(point), glm::value_ptr(nearest), nullptr);
    return glm::length(plan(nearest - point)) < 0.02F && std::abs(nearest.y - point.y) < 0.1F;
  });
}

bool DetourJudge::can_step(const Place& from, const Place& to, float longest) const {
  constexpr float kRounding = 0.02F;
  if (glm::length(plan(to.position - from.position)) > longest + kRounding) {
    return false;
  }
  const dtQueryFilter filter;
  std::array<dtPolyRef, 128> joined{};
  int count = 0;
  query_->findPolysAroundCircle(mesh_.polygon(from.polygon).detour_ref,
                                glm::value_ptr(from.position), longest + 3 * kRounding, &filter,
                                joined.data(), nullptr, nullptr, &count, joined.size());
  return std::count(joined.begin(), joined.begin() + count, mesh_.polygon(to.polygon).detour_ref) >
         0;
}

}  // namespace ghould
