#include "server/ai/sight.h"

#include "server/ai/testimony.h"
#include "server/world/sightlines.h"

namespace ghould {
namespace {

Glance view_of(const Sight& sight, std::optional<Vec2> facing, Vec3 offset) {
  if (length_squared(offset) > sight.range * sight.range) {
    return Glance::too_far;
  }
  return !facing || glm::dot(plan(offset), *facing) >= glm::length(plan(offset)) * sight.cone_cosine
             ? Glance::seen
             : Glance::outside_cone;
}

// The head, the chest and the feet.
std::array<Vec3, 3> sight_points(const Rules& rules, const Player& player) {
  const auto at = [&](float share) { return raised(player.place.position, player.height * share); };
  const auto& [head, chest, feet] = rules.player.sight_points;
  return {at(head), at(chest), at(feet)};
}

float circle_of(const Mind& mind, Looking looking) {
  const Circles& circles = mind.self.type->circles;
  return looking == Looking::at_target ? circles.disengage : circles.engage;
}

std::optional<Vec2> facing_of(const Mind& mind, Looking looking) {
  return looking == Looking::at_target ? std::nullopt : std::optional(mind.body().facing);
}

// The cheap tests come first, so few players cost a ray.
Glance glance_at(const Mind& mind, const Player& player, Looking looking) {
  if (is_in_circle(mind, player, looking)) {
    return Glance::in_circle;
  }
  if (!mind.self.type->sight) {
    return Glance::no_eyes;
  }
  const Glance view =
      view_of(sight_of(mind.self), facing_of(mind, looking), mind.offset_to(player));
  return view != Glance::seen ||
                 has_clear_line(mind.world, mind.rules, mind.eye(), player, mind.self.cover)
             ? view
             : Glance::blocked;
}

[[gnu::cold]] void testify(const Mind& mind, const Player& player, Looking looking, Glance glance) {
  Testimony::Look& look = mind.testimony->looks[player.id] = {
      .tick = mind.now(),
      .player = player.id,
      .glance = glance,
      .offset = mind.offset_to(player),
      .circle = circle_of(mind, looking),
      .sight = mind.self.type->sight ? std::optional(sight_of(mind.self)) : std::nullopt,
      .is_sharpened = mind.self.keenness != 1,
      .facing = facing_of(mind, looking)};
  if (glance != Glance::seen && glance != Glance::blocked) {
    return;
  }
  for (const Vec3 point : sight_points(mind.rules, player)) {
    look.rays.push_back(
        {mind.eye(), point,
         mind.world.rays.first_obstacle(mind.eye(), point, mind.world.doors.states())});
    if (!look.rays.back().obstacle) {
      break;
    }
  }
}

}  // namespace

bool is_in_view(const Sight& sight, std::optional<Vec2> facing, Vec3 offset) {
  return view_of(sight, facing, offset) == Glance::seen;
}

bool has_clear_line(const World& world, const Rules& rules, Vec3 eye, const Player& player,
                    std::span<PanelId> cover) {
  thread_local Sightlines lines;
  lines.clear();
  for (const Vec3 point : sight_points(rules, player)) {
    lines.add_sight(eye, point);
  }
  return lines.is_any_clear(world, cover);
}

bool is_exposed(const Mind& mind, const Player& player) {
  return has_clear_line(mind.world, mind.rules, mind.eye(), player, mind.self.cover) &&
         std::ranges::any_of(sight_points(mind.rules, player),
                             [&](Vec3 point) { return mind.world.is_exposed(mind.eye(), point); });
}

bool sees_point(const Mind& mind, Vec3 point) {
  return mind.self.type->sight &&
         is_in_view(sight_of(mind.self), mind.body().facing, point - mind.position()) &&
         mind.world.is_clear(mind.eye(), point);
}

bool is_in_circle(const Mind& mind, const Player& player, Looking looking) {
  const float circle = circle_of(mind, looking);
  const Vec3 offset = mind.offset_to(player);
  return circle > 0 && length_squared(plan(offset)) <= circle * circle &&
         std::abs(offset.y) <= mind.rules.height_limit;
}

bool perceives(const Mind& mind, const Player& player, Looking looking) {
  const Glance glance = glance_at(mind, player, looking);
  if (mind.testimony != nullptr) {
    testify(mind, player, looking, glance);
  }
  return glance == Glance::seen || glance == Glance::in_circle;
}

void testify_ignoring(const Mind& mind, const Player& player) {
  testify(mind, player, Looking::for_anyone, Glance::ignored);
}

}  // namespace ghould
