#include "server/ai/headquarters/bodies.h"

#include "server/ai/senses.h"

namespace ghould {
namespace {

constexpr AgentId kClaimed = ~AgentId{0};

}  // namespace

void UnreportedBodies::update(const World& world, StateRunner& runner) {
  constexpr float kGridCell = 10;
  bodies_.reserve(runner.monsters().size());
  points_.reserve(runner.monsters().size());
  grid_.reserve(runner.monsters().size());
  for (const AgentId body : runner.new_bodies()) {
    release(body);
  }
  runner.new_bodies().clear();
  if (std::exchange(changed_, false)) {
    std::erase(bodies_, kClaimed);
    points_.clear();
    for (const AgentId body : bodies_) {
      points_.push_back(plan(world.nav.footing(world.crowd[body].place).position));
    }
    grid_.sort(points_, kGridCell);
  }
}

std::optional<AgentId> UnreportedBodies::claim_one_seen(const Mind& guard) {
  constexpr float kLyingHeight = 0.3F;
  std::optional<AgentId> seen;
  if (bodies_.empty() || !guard.self.type->sight) {
    return seen;
  }
  const float range = guard.self.type->sight->range * guard.self.keenness;
  grid_.for_each_near(plan(guard.position()), range, [&](std::uint32_t index) {
    if (!seen && bodies_[index] != kClaimed &&
        sees_point(guard, raised(guard.world.crowd[bodies_[index]].place.position, kLyingHeight))) {
      seen = std::exchange(bodies_[index], kClaimed);
      changed_ = true;
    }
  });
  return seen;
}

void UnreportedBodies::release(AgentId body) {
  bodies_.push_back(body);
  changed_ = true;
}

void UnreportedBodies::forget(AgentId body) {
  std::ranges::replace(bodies_, body, kClaimed);
  changed_ = true;
}

}  // namespace ghould
