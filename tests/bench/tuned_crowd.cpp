#include "tests/bench/tuned_crowd.h"

#include <algorithm>
#include <array>

#include <DetourCrowd.h>
#include <glm/gtc/type_ptr.hpp>

namespace ghould {

TunedCrowd::TunedCrowd(const NavMesh& mesh, int capacity)
    : mesh_(mesh), crowd_(std::make_shared<dtCrowd>()), query_(std::make_shared<dtNavMeshQuery>()) {
  // dtCrowd asks for a mesh that it may change, and never changes it.
  crowd_->init(capacity, mesh.agent_radius(), const_cast<dtNavMesh*>(&mesh.detour()));
  query_->init(&mesh.detour(), 16'384);
}

void TunedCrowd::add(const Place& place, float speed) {
  const float radius = mesh_.agent_radius();
  const dtCrowdAgentParams params{.radius = radius,
                                  .height = 2,
                                  .maxAcceleration = 8,
                                  .maxSpeed = speed,
                                  .collisionQueryRange = 4 * radius,
                                  .pathOptimizationRange = 30 * radius,
                                  .separationWeight = 2,
                                  .updateFlags = DT_CROWD_SEPARATION};
  crowd_->addAgent(glm::value_ptr(place.position), &params);
}

void TunedCrowd::travel(int agent, const Place& goal) {
  dtCrowdAgent& body = *crowd_->getEditableAgent(agent);
  std::array<dtPolyRef, 255> path{};  // the most that dtCrowd's corridors hold
  int length = 0;
  body.targetRef = mesh_.polygon(goal.polygon).detour_ref;
  std::copy_n(glm::value_ptr(goal.position), 3, body.targetPos);
  query_->findPath(body.corridor.getFirstPoly(), body.targetRef, body.npos, body.targetPos,
                   crowd_->getFilter(0), path.data(), &length, path.size());
  body.corridor.setCorridor(body.targetPos, path.data(), length);
  body.targetState = DT_CROWDAGENT_TARGET_VALID;
}

void TunedCrowd::step(float seconds) {
  crowd_->update(seconds, nullptr);
}

Place TunedCrowd::place_of(int agent) const {
  const dtCrowdAgent& body = *crowd_->getAgent(agent);
  return {glm::make_vec3(body.npos), mesh_.polygon_of(body.corridor.getFirstPoly())};
}

}  // namespace ghould
