#include "server/ai/hearing.h"

#include <limits>

#include "server/ai/senses.h"
#include "server/ai/testimony.h"
#include "server/world/route_search.h"

namespace ghould {
namespace {

float range_for(const Monster& monster, const Noise& noise) {
  return monster.type->ears ? noise.range * monster.type->ears->keenness * monster.keenness : 0;
}

// Sound travels over the players' floor, whatever the listener's size.
Place ear_of(const Mind& mind) {
  return mind.world.nav.for_size(kPlayerSize, mind.footing(), {});
}

Earshot listen(const Mind& mind, const Noise& noise, RouteSearch& sound) {
  const std::optional<Ears>& ears = mind.self.type->ears;
  if (!ears) {
    return Earshot::no_ears;
  }
  if (!mind.self.is_alive() || mind.self.node().dormant) {
    return Earshot::dormant;
  }
  if (noise.range < ears->quietest) {
    return Earshot::too_quiet;
  }
  if (noise.is_monsters && !ears->heeds_monsters) {
    return Earshot::made_by_monster;
  }
  const float range = range_for(mind.self, noise);
  if (glm::distance(mind.position(), noise.place.position) >= range) {
    return Earshot::too_far;
  }
  return sound.distance_from(ear_of(mind), range) ? Earshot::heard : Earshot::too_far_round;
}

// It searches further than the match needs, so it must come after all who listen.
void testify(const Mind& mind, const Noise& noise, Earshot earshot, RouteSearch& sound) {
  const Player* maker = mind.world.find(noise.maker);
  std::deque<Testimony::Sound>& sounds = mind.testimony->sounds;
  if (sounds.size() == Testimony::kMostSounds) {
    sounds.pop_front();
  }
  const bool was_near = earshot == Earshot::heard || earshot >= Earshot::too_far_round;
  sounds.push_back({.tick = mind.now(),
                    .earshot = earshot,
                    .maker = maker != nullptr ? maker->id : kNoEntity,
                    .position = noise.place.position,
                    .range = noise.range,
                    .carries = range_for(mind.self, noise),
                    .quietest = mind.self.type->ears.value_or(Ears()).quietest,
                    .straight = glm::distance(mind.position(), noise.place.position),
                    .walking = was_near ? sound.distance_from(
                                              ear_of(mind), std::numeric_limits<float>::infinity())
                                        : std::nullopt});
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
  const std::optional<AgentId> witness = runner_.witness();
  if (furthest == 0 && !witness) {
    return;
  }
  RouteSearch& sound = RouteSearch::scratch(world_.nav);
  sound.spread_from(world_.nav.for_size(kPlayerSize, noise.place, {}),
                    {&world_.doors.states(), rules_.noise.lost_in_shut_door});
  bool staff_heard = false;
  std::optional<Earshot> of_witness;
  world_.crowd.for_agents_near(noise.place.position, furthest, [&](AgentId agent) {
    Mind mind = runner_.mind_of(agent);
    const MonsterType& type = *mind.self.type;
    const bool hunts = type.ears && type.ears->hunts;
    if (type.is_staff && staff_heard && !hunts) {
      return;
    }
    const Earshot earshot = listen(mind, noise, sound);
    of_witness = agent == witness ? earshot : of_witness;
    if (earshot != Earshot::heard) {
      return;
    }
    staff_heard = staff_heard || type.is_staff;
    if (!type.is_staff) {
      mind.self.clue = {noise.place, world_.now};
    }
    if (hunts) {
      notice(mind, noise.maker, TargetChange::Cause::heard);
    }
    runner_.wake(agent);
  });
  if (staff_heard) {
    heard_by_staff_.push_back(noise.place);
  }
  if (witness) {
    const Mind mind = runner_.mind_of(*witness);
    const Earshot earshot = of_witness ? *of_witness : listen(mind, noise, sound);
    testify(mind, noise,
            !of_witness && earshot == Earshot::heard ? Earshot::left_to_another : earshot, sound);
  }
}

}  // namespace ghould
