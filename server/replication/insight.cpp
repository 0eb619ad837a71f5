#include "server/replication/insight.h"

#include <algorithm>

#include <glm/trigonometric.hpp>

namespace ghould {
namespace {

float cone_of(const Sight& sight) {
  return 2 * glm::degrees(std::acos(sight.cone_cosine));
}

}  // namespace

InsightReader::InsightReader(const Match& match)
    : match_(match),
      router_(match.stage().nav(), match.stage().landmarks(), match.world().doors.states()) {
  if (const auto& signposts = match.stage().signposts()) {
    router_.use(*signposts);
  }
}

net::Insight InsightReader::read(Vec3 focus, bool with_routes) {
  net::Insight insight{match_.tick()};
  const Rules& rules = match_.stage().rules();
  for (const Camera& camera : match_.security().cameras()) {
    if (insight.thoughts.size() < net::Insight::kMostThoughts / 4) {
      insight.thoughts.push_back({.id = camera.id,
                                  .state = rules.catalog.clips[camera.animation.clip].name,
                                  .sight_range = rules.security.camera.range,
                                  .sight_cone = cone_of(rules.security.camera)});
    }
  }

  std::vector<std::pair<float, AgentId>> living;
  for (AgentId agent = 0; agent < match_.monsters().size(); ++agent) {
    if (match_.monsters()[agent].is_alive()) {
      living.emplace_back(length_squared(match_.world().crowd[agent].place.position - focus),
                          agent);
    }
  }
  const std::size_t count =
      std::min(living.size(), net::Insight::kMostThoughts - insight.thoughts.size());
  std::ranges::nth_element(living, living.begin() + static_cast<std::ptrdiff_t>(count));
  for (const auto& [distance, agent] : std::span(living).first(count)) {
    insight.thoughts.push_back(thought_of(agent, with_routes));
  }
  std::ranges::sort(insight.thoughts, {}, &net::Thought::id);
  return insight;
}

net::Thought InsightReader::thought_of(AgentId agent, bool with_route) {
  const World& world = match_.world();
  const Monster& monster = match_.monsters()[agent];
  const MonsterType& type = *monster.type;
  const Crowd::Agent& body = world.crowd[agent];
  const Player* target = world.find(monster.pursuit.target);
  net::Thought thought{.id = monster.id,
                       .state = monster.node().name,
                       .target = target != nullptr ? target->id : kNoEntity,
                       .circle = target != nullptr ? type.circles.disengage : type.circles.engage};
  if (type.sight) {
    thought.sight_range = type.sight->range * monster.keenness;
    thought.sight_cone = target != nullptr ? 360 : cone_of(*type.sight);
  }
  if (body.order == Crowd::Order::dash) {
    thought.route = {at_height(body.corner, body.place.position.y)};
  } else if (body.has_route && with_route) {
    thought.route = router_.corners(body.place, world.crowd.goal_of(agent), body.opens_doors);
    thought.route.erase(thought.route.begin());
    thought.route.resize(std::min(thought.route.size(), net::Thought::kMostCorners));
  }
  return thought;
}

}  // namespace ghould
