#include "server/ai/hearing.h"

#include "server/ai/senses.h"
#include "server/world/route_search.h"

namespace ghould {
namespace {

bool hears(const Mind& mind, const Noise& noise, RouteSearch& sound) {
  const std::optional<Ears>& ears = mind.self.type->ears;
  if (!ears || !mind.self.is_alive() || mind.self.node().dormant || noise.range < ears->quietest ||
      (noise.is_monsters && !ears->heeds_monsters)) {
    return false;
  }
  const float range = noise.range * ears->keenness * mind.self.keenness;
  return glm::distance(mind.position(), noise.place.position) < range &&
         sound.distance_from(mind.world.nav.for_size(kPlayerSize, mind.footing(), {}), range);
}

}  // namespace

Hearing::Hearing(World& world, const Rules& rules, StateRunner& runner)
    : world_(world), rules_(rules), runner_(runner) {}

std::span<const Place> Hearing::carry_noises() {
  heard_by_staff_.clear();
  heard_by_staff_.reserve(world_.noises.capacity());
  for (const Noise& noise : world_.noises) {
    carry(noise);
  }
  world_.noises.clear();
  return heard_by_staff_;
}

void Hearing::carry(const Noise& noise) {
  const float furthest =
      noise.range * runner_.keenest_ears() * std::max(1.0F, rules_.headquarters.keenness_on_alert);
  if (furthest == 0) {
    return;
  }
  RouteSearch& sound = RouteSearch::scratch(world_.nav);
  sound.spread_from(world_.nav.for_size(kPlayerSize, noise.place, {}),
                    {&world_.doors.states(), rules_.noise.lost_in_shut_door});
  bool staff_heard = false;
  world_.crowd.for_agents_near(noise.place.position, furthest, [&](AgentId agent) {
    Mind mind = runner_.mind_of(agent);
    const MonsterType& type = *mind.self.type;
    const bool hunts = type.ears && type.ears->hunts;
    if ((type.is_staff && staff_heard && !hunts) || !hears(mind, noise, sound)) {
      return;
    }
    staff_heard = staff_heard || type.is_staff;
    if (!type.is_staff) {
      mind.self.clue = {noise.place, world_.now};
    }
    if (hunts) {
      notice(mind, noise.maker);
    }
    runner_.wake(agent);
  });
  if (staff_heard) {
    heard_by_staff_.push_back(noise.place);
  }
}

}  // namespace ghould
